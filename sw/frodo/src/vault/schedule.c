/* The schedule on the vault: the public matrices go in and come out as the standard's bytes. */
#include "../schedule/schedule.h"

#include "commands.h"

#if FRODO_USE_VAULT

/* Apart, so that a profile tells the vault's phases. */
LOCAL void noise_in_vault(machine *m) { vault_await(m, XFRODO_VAULT_WANTS); }

LOCAL void fused_in_vault(expander *x, uint32_t status_afterwards) {
  vault_put(&x->m, (const uint8_t *)x->generator, SEED_A_BYTES);
  vault_await(&x->m, status_afterwards);
}

/* The vault's next piece. One that has failed gives zeros, so the output ends with that piece. */
INLINE unsigned get_piece(machine *m, uint8_t *room, unsigned left) {
  const unsigned bytes = smaller(left, ENCAPS(PIECE_BYTES));
  vault_await(m, XFRODO_VAULT_GIVES);
  vault_get(m, room, bytes);
  return bytes;
}

LOCAL void pack_in_vault(machine *m, output *out, size_t offset, unsigned bytes, uint8_t *room) {
  if (!output_streams(out)) {
    vault_get(m, out->to.buffer + offset, bytes);
    return;
  }
  while (bytes > 0 && !has_failed(m)) {
    const unsigned got = get_piece(m, room, bytes);
    stream_public(m, out->to.stream, room, got);
    bytes -= got;
  }
}

INTERNAL KEY_GENERATION(keygen_in_vault) {
  machine *const m = &x->m;
  uint8_t *const room = (uint8_t *)buffers;
  sink *const for_key = &sk->to.stream->for_key;
  noise_in_vault(m);
  fused_in_vault(x, XFRODO_VAULT_GIVES);
  pack_in_vault(m, pk, PK_B, PK_BYTES - PK_B, room);

  unsigned left = sink_is_given(*for_key) ? NBAR * SECRET_COLUMN_BYTES : 0;
  while (left > 0 && !has_failed(m)) {
    const unsigned got = get_piece(m, room, left);
    stream_to_sink(m, for_key, room, got);
    left -= got;
  }
  vault_await(m, XFRODO_VAULT_DONE);
}

LOCAL void multiply_b_in_vault(machine *m, input pk, uint8_t *room) {
  const unsigned most = input_is_read(pk) ? ENCAPS(PIECE_BYTES) / (2 * NBAR) : N;
  for (unsigned row = 0; row < N && !has_failed(m); row += most) {
    const unsigned rows = smaller(most, N - row);
    vault_put(m, input_rows(m, pk, row, rows, room), rows * PACKED_BYTES(NBAR));
  }
}

/* Decaps has no `ct`, and with a short key no `pk`. */
INTERNAL ENCRYPTION(encrypt_in_vault) {
  machine *const m = &x->m;
  (void)mu;
  noise_in_vault(m);
  if (pk.bytes || input_is_read(pk)) multiply_b_in_vault(m, pk, (uint8_t *)buffers);
  if (has_failed(m) || !input_is_right(m, pk)) return;
  fused_in_vault(x, ct ? XFRODO_VAULT_GIVES : XFRODO_VAULT_WANTS);
  if (ct) pack_in_vault(m, ct, CT_C1, CT_SALT, (uint8_t *)buffers);
}

#endif
