/* Uses each unit and each device, and prints what they give. It is short, for a slow simulator. */
#include "bsp.h"
#include "xfrodo.h"

#define RUN(words, slot) ((words) << 8 | (slot) << 16)
#define LONG_RUN(words, slot) ((words) << 6 | (slot) << 16)
#define FAR_SLOT XFRODO_TILE_SLOTS

static void print(uint32_t word) {
  for (int i = 0; i < 8; i++) BSP_DEVICE(DEVICE_CONSOLE) = 'a' + (word >> 4 * i & 15);
}

/* With the linker's --wrap, the start-up code calls this, and clears nothing. */
void __wrap_bsp_clear_units(void) {}

int main(void) {
  static uint32_t stored;
  volatile uint32_t *const window = (volatile uint32_t *)WINDOW_BASE;

  xfrodo_keccak_xor(0x1f, 0, 0);
  xfrodo_keccak_f1600(3);
  xfrodo_keccak_f1600_all();
  const uint32_t a = xfrodo_keccak_read(0, 0), b = xfrodo_keccak_read(49, 0);
  xfrodo_keccak_sw(7, 0, &stored);
  print(stored);
  print(xfrodo_pq_mac2_b(xfrodo_pq_mac2(a, a, b), a, b, 2));
  print(xfrodo_pq_frodo_976(a));
  print(xfrodo_aes32esmi(a, b, 1));
  for (int i = 0; i < XFRODO_TRIVIUM_WORDS; i++) (void)xfrodo_trivium_shift(a + i * b);
  print(xfrodo_trivium_next());

  xfrodo_tile_clear_far(RUN(8, FAR_SLOT));
  xfrodo_tile_write(a, 0, XFRODO_TILE_SEED_INDEX);
  xfrodo_tile_seed(b);
  xfrodo_keccak_f1600_all();
  xfrodo_tile_write_v(b, 1);
  xfrodo_tile_mac(RUN(5, 0), 0);
  print(xfrodo_tile_read(9, 0));
  xfrodo_tile_write_f(a, 2, 0);
  xfrodo_tile_dot(RUN(5, 0));
  print(xfrodo_tile_sum(0, 1));
  xfrodo_tile_aes(7);
  xfrodo_tile_mac_far(RUN(4, FAR_SLOT), 1);
  window[XFRODO_TILE_COLUMNS * FAR_SLOT] = a;
  xfrodo_tile_dot_far(RUN(4, FAR_SLOT));
  print(xfrodo_tile_sum(0, 0) ^ window[XFRODO_TILE_COLUMNS * FAR_SLOT + 1]);
  xfrodo_keccak_lw(3, 0, &stored);
  (void)xfrodo_tile_noise(0, LONG_RUN(6, FAR_SLOT), 2, 1);
  (void)xfrodo_tile_mac_row(0, LONG_RUN(6, FAR_SLOT) | XFRODO_SOURCE_AES, 5, 0);
  print(xfrodo_tile_read16(2, XFRODO_TILE_COLUMNS * (FAR_SLOT + 5)));
  print(xfrodo_tile_unpack15(xfrodo_tile_pack15(a, b, 2), b, 4));
  print(xfrodo_units_dirty() | xfrodo_units_claim() << 8 | xfrodo_units_release() << 16);

  bsp_set_mtimecmp(bsp_mtime());
  print(BSP_DEVICE(DEVICE_INPUT) >> 8 != 0); /* No byte: none yet, or the end. */
  while (BSP_DEVICE(DEVICE_CONSOLE_BUSY)) {
  }
  return 0;
}
