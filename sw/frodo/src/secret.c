/* Comparing, selecting and wiping secrets, and the barriers that keep a compiler from undoing it.
 */

/* Hides a value's origin, so that no branch can be made of it. */
INLINE uint32_t launder(uint32_t value) {
#ifdef __GNUC__
  __asm__ __volatile__("" : "+r"(value));
  return value;
#else
  volatile uint32_t hidden = value;
  return hidden;
#endif
}

/* Zero if the bytes are equal. */
static OPAQUE OPTIONAL uint32_t difference(const uint8_t *a, const uint8_t *b, size_t bytes) {
  const uint8_t *const end = a + bytes, *const words_end = a + (bytes & ~(size_t)7);
  uint32_t differing = 0;
  for (; a != words_end; a += 8, b += 8) {
    const uint32_t first = load_word(a) ^ load_word(b),
                   second = load_word(a + 4) ^ load_word(b + 4);
    differing = launder(differing | first | second);
  }
  for (; a != end; a++, b++) differing = launder(differing | (uint32_t)(*a ^ *b));
  return differing;
}

static void replace_unless_zero(uint8_t *out, const uint8_t *in, size_t bytes, uint32_t test) {
  const uint32_t mask = launder(0u - (launder(test | (0u - test)) >> 31));
  for (size_t i = 0; i < bytes; i++) out[i] ^= (uint8_t)(mask & (uint32_t)(out[i] ^ in[i]));
}

INLINE void wipe(volatile uint32_t *words, size_t count) {
  volatile uint32_t *const end = words + count, *const blocks_end = words + (count & ~(size_t)15);
  for (; words != blocks_end; words += 16) {
    UNROLL(16)
    for (unsigned i = 0; i < 16; i++) words[i] = 0;
  }
  while (words != end) *words++ = 0;
}

/* The most stack that the inner functions use. The tests hold the bounds for RV32 with GCC 12. */
#ifndef FRODO_STACK_WIPE_BYTES
#if !defined(__riscv) || __riscv_xlen != 32 || !defined(__OPTIMIZE__)
#define FRODO_STACK_WIPE_BYTES 4096
#elif FRODO_TIGHT_STACK_WIPE && defined(__GNUC__) && __GNUC__ == 12 && !defined(__clang__)
#define FRODO_STACK_WIPE_BYTES                                              \
  (288 + 16 * (USES_ENGINE & 1) + 16 * FRODO_MASKED + 64 * FRODO_STREAMED + \
   96 * !(FRODO_USE_MAC && FRODO_USE_SAMPLER) + 320 * !FRODO_USE_KECCAK)
#else
#define FRODO_STACK_WIPE_BYTES 1280
#endif
#endif

/* Called after the function that handled the secrets, so that this frame covers its frames. */
static OPAQUE void wipe_stack(void) {
  volatile uint32_t frames[FRODO_STACK_WIPE_BYTES / 4];
  wipe(frames, FRODO_STACK_WIPE_BYTES / 4);
}

/* The other registers hold the caller's values again by now. */
INLINE void wipe_registers(void) {
#if defined(__riscv) && defined(__GNUC__) && !defined(__riscv_32e)
  __asm__ __volatile__(".irp r, a0,a1,a2,a3,a4,a5,a6,a7,t0,t1,t2,t3,t4,t5,t6\nli \\r, 0\n.endr" ::
                           : "a0", "a1", "a2", "a3", "a4", "a5", "a6", "a7", "t0", "t1", "t2", "t3",
                             "t4", "t5", "t6", "memory");
#endif
}

static OPAQUE void wipe_workspace(void *workspace, size_t bytes) {
#if USES_ENGINE
  xfrodo_tile_clear();
#endif
  wipe((uint32_t *)workspace, bytes / 4);
#if USES_ENGINE
  /* Waits for the clearing, which would pause if the caller put the core to sleep. */
  (void)xfrodo_tile_read(0, 0);
#endif
#if FRODO_USE_KECCAK
  keccak_clear(NULL);
#endif
}
