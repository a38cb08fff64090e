# The strategies: the order of the work, and what is buffered. The command reads this file, and
# `make generate` derives include/frodo_strategies.h, src/common/rules.h and the tables of
# docs/strategies.md from it.
#
# A value is an integer expression in Python's syntax. It can use these names, and all that stand
# before it in the order generator, parameters, the strategy's sizes, the schedule's, workspace:
#
#   n, nbar                     the dimensions of the matrices
#   tile, tiles                 the entries of a tile, and the tiles in a row of A
#   family                      SHAKE, AES, Blockwise and so on
#   secret_bytes, salt_bytes, noise_seed_bytes, seed_a_bytes
#   keccak, mac, tile_engine    1 if the build uses that unit
#   aes_unit, vault             likewise
#   tile_memory                 the bytes of the tile engine's memory
#   least_tile_memory           those of the smallest
#   masked, short_key, hooked   1 if the build has FRODO_MASKED, FRODO_SHORT_KEY or FRODO_HOOK
#   streamed                    1 if the operation can hand its output to a writer
#   reader                      1 for an encaps that can take the public key from a reader
#   one_pass                    1 for a decaps that can take a short key, or a ciphertext in pieces
#
# A Keccak state takes 200 bytes, and a bookmark 204.

# A build that breaks one of these stops, whatever its strategies.
rules:
  not (masked and one_pass): "{masked} cannot go with {short_key} or {streamed_input}, which multiply S unmasked"
  family in (SHAKE, AES) or tiled or not (reader or one_pass):
    "An experimental scheme takes neither {short_key} nor {streamed_input}"
  family in (SHAKE, AES) or tiled or not hooked: "An experimental scheme takes no FRODO_HOOK"
  family in (SHAKE, AES) or not vault: "The vault masks only the standard schemes; build this one for core pq"
  not (masked and vault): "{masked} is for core pq; the vault masks everything by itself"

# What the strategies need to know of each family's generator of A. A family has the default's
# values unless it names its own.
generators:
  default:
    tiled: 0 # Each tile of A has a stream of its own.
    by_rows: 0 # It gives each entry once, row by row.
    by_columns: 0 # It gives each entry once, column by column.
    generator_bytes: 20 # What it keeps of seedA.
    least_pieces_bytes: 3 * nbar * 8 # Of the shortest piece of S′, and as many rows of B.
  AES: {generator_bytes: 176}
  TiledA: {tiled: 1}
  Blockwise: {tiled: 1, least_pieces_bytes: 3 * nbar * tile}
  Xoshiro: {by_columns: 1, generator_bytes: 40}
  Trivium: {by_rows: 1, generator_bytes: 40}
  Rotated: {generator_bytes: 2 * n}
  Windowed: {generator_bytes: 2 * n + 4096 + 256}

# A schedule is a set of loop nests in src/schedule. A strategy picks one and gives its `sizes`.
# `encryption` serves encaps, and decaps when it encrypts again. A build that breaks one of the
# `rules` stops with the message beside it, in which {t_k} stands for that parameter's option.
#
# An encryption puts out B′ in stripes of `stripe_rows` rows and `stripe_entries` columns, of which
# the first may be narrower. With a reader, it takes `reading_bytes` instead of `buffer_bytes`.
schedules:
  blocks:
    keygen:
      sizes:
        rows_held: The rows of B in RAM
        rows_served: The rows of B that one pass of S serves
        columns: The columns of S that one pass of A serves
        piece_tiles: The length of the buffered pieces of A and S, in tiles
        block_rows: The rows of A that are buffered; left-over rows go one by one
        reads_sk: 1 if S is read back from sk
        bookmark: 1 if the place in the noise stream is kept
      derived:
        piece_entries: min(piece_tiles * tile, n)
        b_bytes: 2 * nbar * rows_held
        a_bytes: 2 * block_rows * piece_entries
        s_bytes: 0 if reads_sk else columns * piece_entries
        buffer_bytes: 204 * bookmark + b_bytes + a_bytes + s_bytes
      rules:
        1 <= rows_served <= n: "{t_k} must be 1 to n"
        rows_served % 4 == 0 or not reads_sk: "{t_k} must be a multiple of 4 when S is read back from sk"
        columns in (1, 2, 4, 8): "{t_c} must be 1, 2, 4 or 8"
        1 <= piece_tiles <= tiles: "{t_s} must be 1 to the number of tiles in a row"
    encryption:
      sizes:
        rows: The rows of S′ and B′ that one pass of A serves
        tiles_held: The width of B′ in RAM, in tiles
        tiles_served: The width of B′ that one pass of S′ serves, in tiles
        block_tiles: The width of the buffered block of A, in tiles
        block_rows: The rows of that block
        piece_entries: The length of the buffered piece of S′
        bookmark: 1 if the place in the noise stream is kept
      derived:
        # The last group of rows and the last block of a piece. At most one of them is short.
        last_rows: (nbar - 1) % rows + 1
        last_block_rows: (piece_entries - 1) % block_rows + 1
        has_rest: last_rows < rows or last_block_rows < block_rows
        b_bytes: 2 * rows * min(tiles_held * tile, n)
        a_bytes: 2 * block_rows * min(block_tiles * tile, n)
        s_bytes: rows * piece_entries
        buffer_bytes: 204 * bookmark + b_bytes + a_bytes + s_bytes + nbar
        decrypt_bytes: 2 * 2 * nbar * nbar + 512 # C, B′ S, and a part of a row of B′
        stripe_rows: rows
        stripe_entries: min(tiles_held * tile, n)
        first_stripe_entries: stripe_entries
        # C is made first, from at least one piece each of S′ and B, and waits for B′.
        reading_bytes: 2 * nbar * nbar + max(buffer_bytes, least_pieces_bytes)
      rules:
        1 <= tiles_held <= tiles and 1 <= tiles_served <= tiles:
          "{w} and {t_ed} must be 1 to the number of tiles in a row"
        1 <= block_tiles <= tiles_served: "{t_ed} must be 1 to {w}"
        block_rows in (2, 4, 8) and block_rows * rows % 4 == 0:
          "{t_ip} must be 2, 4 or 8, and not 2 if {t_rp} is 1"
        8 <= piece_entries <= n and (piece_entries % 8 == 0 or family == Blockwise):
          "{t_sp} must be a multiple of 8, from 8 to n"
        rows == 1 or tiles_held == tiles or not streamed:
          "A streamed ciphertext comes row by row: set {t_rp} to 1, or {w} to a whole row"

  engine:
    keygen:
      sizes:
        slots: &slots The slots of the engine's memory that it uses
        rows_held: The rows of B in RAM
      derived:
        reads_sk: 2 * slots < n and not (streamed or short_key)
        # A streamed S passes through the rows, at least a tile at a time.
        b_bytes: max(2 * nbar * rows_held, 2 * tile * (streamed or short_key))
        buffer_bytes: 204 + b_bytes
      rules:
        1 <= rows_held <= n: "{t_k} must be 1 to n"
    encryption:
      sizes:
        slots: *slots
        piece_entries: The length of the buffered piece of S′
        rows_read: The packed rows of B that a reader gives at a time
      derived:
        # A tiled A is cheapest a tile at a time.
        stripe_rows: nbar
        stripe_entries: n if 2 * slots >= n else tile if tiled else 2 * slots
        first_stripe_entries: stripe_entries if tiled else (n - 1) % stripe_entries + 1
        # For a stream, C waits in RAM. So does the second of a pair of rows, up to its last stripe.
        waiting_bytes: 2 * max(n - nbar * slots, 0) if streamed else 0
        stream_bytes: 2 * nbar * nbar + waiting_bytes + (2 * nbar if 2 * slots >= n else 2 * nbar * slots)
        buffer_bytes: max(2 * nbar * piece_entries, stream_bytes if streamed else 0)
        decrypt_bytes: 2 * 2 * nbar * nbar
        reading_bytes: buffer_bytes + 2 * nbar * rows_read
      rules:
        8 <= piece_entries <= n and piece_entries % 4 == 0: "{t_sp} must be a multiple of 4, from 8 to n"

  vault:
    keygen:
      sizes:
        piece_bytes: &piece What a writer gets, or a reader gives, at a time
        reads_sk: 1 if S is read back from sk
      derived: {buffer_bytes: piece_bytes}
      rules: {}
    encryption:
      sizes: {piece_bytes: *piece}
      derived:
        buffer_bytes: piece_bytes if streamed else 4
        reading_bytes: piece_bytes
        # Its decaps keeps nothing of these.
        decrypt_bytes: 4
        stripe_entries: n
        first_stripe_entries: n
      rules: {}

# src/kem/workspace.h, one_pass.h and loop_back.h hold these sums against their structures.
workspace:
  all:
    expander_bytes: generator_bytes + (0 if keccak else 200) + 12 + 8 * hooked + 8 * vault + noise_seed_bytes + 4
  keygen:
    chosen_bytes: secret_bytes + noise_seed_bytes + seed_a_bytes + vault * (2 * secret_bytes + noise_seed_bytes)
    kept_bytes: expander_bytes + 200 * (streamed or short_key or vault) + vault * (2 * chosen_bytes + 8)
    needed_bytes: kept_bytes + max(chosen_bytes + seed_a_bytes, buffer_bytes)
  encaps:
    kept_bytes: expander_bytes + (2 + 2 * vault) * secret_bytes + salt_bytes
    schedule_bytes: reading_bytes if reader else buffer_bytes
    needed_bytes: kept_bytes + 200 * (streamed or reader) + max(secret_bytes + seed_a_bytes + noise_seed_bytes, schedule_bytes)
  decaps:
    kept_bytes: expander_bytes + (2 + vault) * secret_bytes + 4
    short_key_bytes: 2 * secret_bytes + noise_seed_bytes + seed_a_bytes
    # Masked: two products, and 64 entries of each of 4 rows of B′ and of both shares of S.
    decrypt_buffer_bytes: 2 * 2 * nbar * nbar + 2 * 64 * (4 + 2 * nbar) if masked else decrypt_bytes
    beside_vault_bytes: 12 + 200 + seed_a_bytes + short_key_bytes
    needed_bytes: kept_bytes + (beside_vault_bytes if vault else max(buffer_bytes, secret_bytes + decrypt_buffer_bytes))

    # In one pass, three phases share their memory. The first two make use of all that there is.
    digest_bytes: 2 * secret_bytes
    stripes: 1 + (n - first_stripe_entries + stripe_entries - 1) // stripe_entries
    key_and_product_bytes: short_key_bytes + 2 * nbar * nbar
    least_for_c1_bytes: stripes * digest_bytes + 2 * min(2 * stripe_entries, n)
    least_for_c2_bytes: 2 * nbar * nbar + noise_seed_bytes + least_pieces_bytes
    encrypt_bytes: max(secret_bytes, 20) + 2 * digest_bytes + buffer_bytes
    phases_bytes: max(encrypt_bytes, key_and_product_bytes + max(least_for_c1_bytes, least_for_c2_bytes))
    arrival_bytes: kept_bytes + 16 + 200 + digest_bytes
    one_pass_bytes: 0 if vault else arrival_bytes + phases_bytes
    # The streamed tests keep the least of an arrival, and the ciphertext from the end of c1 on.
    cramped_bytes: arrival_bytes + key_and_product_bytes + least_for_c1_bytes + 4 + 2 * nbar * nbar
    loop_back_bytes: salt_bytes + (short_key_bytes + (15 if n <= 640 else 16) * (n + nbar) if vault else cramped_bytes)

# An operation's default is the first that suits the scheme and whose `needs` hold. If they do not,
# a build that names the strategy stops.
#
# The command offers those of a parameter's `values` that break no rule; the library takes any that
# break none. A parameter exists only `if` that holds, and a `shared` one has one value for the whole
# build. `held` and the two `passes` are for the manual, and a test counts the passes.
strategies:
  vault:
    schedule: vault
    needs:
      vault and keccak and not tile_engine: Strategy vault needs FRODO_USE_VAULT=1 and FRODO_USE_KECCAK=1, and no tile engine
    suits: family in (SHAKE, AES)
    keygen:
      sizes: {piece_bytes: 512, reads_sk: 0}
      held: a piece of the output
      passes: {of_a: 2, of_s: 2 if short_key else 4}
    encryption:
      sizes: {piece_bytes: 512}
      held: a piece of a streamed input or output
      passes: {of_a: 1, of_s: 1}

  wide:
    schedule: engine
    needs:
      tile_engine and keccak: Strategy wide needs FRODO_USE_TILE=1 and FRODO_USE_KECCAK=1
      tile_memory >= 2 * nbar * (n + nbar): Strategy wide needs a FRODO_TILE_MEMORY of 16 n + 128 or more
      aes_unit or family != AES: Strategy wide needs FRODO_USE_AES=1 for this scheme
    suits: family in (SHAKE, AES) or tiled
    keygen:
      parameters:
        t_k:
          meaning: rows of E made at a time
          values: {from: 1, to: n}
          default: 160 if n <= 640 else 196
      sizes: {slots: &all_of_b_and_c (n + nbar) // 2, rows_held: t_k}
      held: "`t_k` rows of E"
      passes: {of_a: 1, of_s: 2 if streamed and not short_key else 1}
    encryption:
      parameters:
        t_sp:
          meaning: entries of S′ kept for each seek
          if: family != Blockwise
          values: {from: 8, to: n, step: 4}
          default: 160 if n <= 640 else 164 if streamed else 196
      sizes: {slots: *all_of_b_and_c, piece_entries: tile if family == Blockwise else t_sp, rows_read: 68}
      held: "`t_sp` entries of each row of S′, or a Blockwise tile"
      passes: {of_a: 1, of_s: 1}

  tile:
    schedule: engine
    needs:
      tile_engine and keccak: Strategy tile needs FRODO_USE_TILE=1 and FRODO_USE_KECCAK=1
    suits: family == SHAKE or tiled
    keygen:
      parameters:
        t_k:
          meaning: rows of B finished at a time
          values: {from: 8, to: n, step: 4}
          default: 128 if n <= 640 else 164 if streamed or short_key else 152 if n <= 976 else 148
      sizes: {slots: &near_slots least_tile_memory // (4 * nbar), rows_held: t_k}
      held: "`t_k` rows of B"
      passes: {of_a: 1, of_s: ceil(n / t_k) if short_key else ceil(n / t_k) + 1 if streamed else 1}
    encryption:
      parameters:
        t_sp:
          meaning: entries of S′ kept for each seek
          if: family != Blockwise
          values: {from: 8, to: n, step: 8}
          default: 128 if streamed else 160 if n <= 640 else 152
      sizes: {slots: *near_slots, piece_entries: tile if family == Blockwise else t_sp, rows_read: 16}
      held: "`t_sp` entries of each row of S′, or a Blockwise tile"
      passes: {of_a: 4 if streamed else 1, of_s: tiles + 1, at_most: true}

  C:
    schedule: blocks
    suits: family == Blockwise
    keygen:
      parameters:
        t_k: {meaning: rows of B for each pass of S, values: {from: 1, to: n}, default: n}
      sizes:
        rows_held: n
        rows_served: t_k
        columns: nbar
        piece_tiles: 1
        # As many rows of A as the registers serve.
        block_rows: &best_block 5 if mac and (t_k % 5 == 0 or t_k >= 40) else min(t_k, 4)
        reads_sk: 0
        bookmark: 0
      held: all of B
      passes: {of_a: 1, of_s: ceil(n / t_k) + 1}
    encryption:
      parameters:
        t_ed:
          meaning: tiles of B′ for each pass of S′
          values: {from: 1, to: tiles}
          default: tiles
      sizes:
        rows: nbar
        tiles_held: tiles
        tiles_served: t_ed
        block_tiles: 1
        block_rows: 8
        piece_entries: tile
        bookmark: 0
      held: all of B′
      passes: {of_a: 1, of_s: ceil(tiles / t_ed) + 1}

  B:
    schedule: blocks
    suits: family == Blockwise
    keygen:
      parameters:
        t_k: {meaning: rows of B for each pass of S, values: {from: 1, to: n}, default: 40}
        t_c: {meaning: columns of B for each pass of A, values: [1, 2, 4, 8], default: 8}
      sizes:
        rows_held: t_k
        rows_served: t_k
        columns: t_c
        piece_tiles: 1
        block_rows: *best_block
        reads_sk: 0
        bookmark: 1
      held: "`t_k` rows of B"
      passes: {of_a: nbar / t_c, of_s: ceil(n / t_k) + 1}
    encryption:
      parameters:
        t_rp:
          meaning: rows of B′ for each pass of A
          values: [2, 4, 8]
          default: 2 if streamed else 4
        w: &w
          meaning: tiles of B′ for each pass of S′
          values: {from: 1, to: tiles}
          default: tiles if streamed and t_rp > 1 else 1
        t_ed: &tiles_made {meaning: tiles of A made at a time, values: {from: 1, to: w}, default: 1}
      sizes:
        rows: t_rp
        tiles_held: w
        tiles_served: w
        block_tiles: t_ed
        block_rows: 8
        piece_entries: tile
        bookmark: 0
      rules: &whole_groups
        t_rp in (1, 2, 4, 8): "{t_rp} must be 1, 2, 4 or 8"
      held: "`t_rp` rows × `w` tiles of B′, and A `t_ed` tiles wide"
      passes: {of_a: nbar / t_rp, of_s: ceil(tiles / w) + 1}

  A:
    schedule: blocks
    suits: family == Blockwise
    keygen:
      sizes:
        rows_held: 1
        rows_served: 1
        columns: 1
        piece_tiles: 1
        block_rows: 1
        reads_sk: 0
        bookmark: 1
      held: one row of B
      passes: {of_a: nbar, of_s: n + 1}
    encryption:
      parameters:
        t_rp: {meaning: rows of B′ for each pass of A, values: [1, 2], default: 1}
        t_ed: {meaning: tiles of B′ for each pass of S′, values: [1, 2], default: 1}
      sizes:
        rows: t_rp
        tiles_held: t_ed
        tiles_served: t_ed
        block_tiles: 1
        block_rows: 4
        piece_entries: tile
        bookmark: 0
      rules: *whole_groups
      held: "`t_rp` rows × `t_ed` tiles of B′"
      passes: {of_a: nbar / t_rp, of_s: ceil(tiles / t_ed) + 1}

  bos:
    schedule: blocks
    suits: family == TiledA
    keygen:
      parameters:
        t_k: {meaning: rows of B for each pass of S, values: {from: 1, to: n}, default: 40}
      sizes:
        rows_held: t_k
        rows_served: t_k
        columns: 1
        piece_tiles: 1
        block_rows: *best_block
        reads_sk: 0
        bookmark: 1
      held: "`t_k` rows of B"
      passes: {of_a: nbar, of_s: ceil(n / t_k) + 1}
    encryption:
      parameters:
        t_ed: {meaning: further rows of S′ held, values: {from: 0, to: 7}, default: 7}
      sizes:
        rows: t_ed + 1
        tiles_held: tiles if streamed and t_ed > 0 else 1
        tiles_served: tiles
        block_tiles: 1
        block_rows: 8
        piece_entries: n
        bookmark: 1
      rules:
        0 <= t_ed < nbar: "{t_ed} must be 0 to 7 with strategy bos"
      held: "`t_ed` + 1 rows of S′, and a tile of as many rows of B′"
      passes: {of_a: ceil(nbar / (t_ed + 1)), of_s: 1 if t_ed == 7 else 2}

  compact:
    schedule: blocks
    needs: &unmasked
      not vault: With the vault, every operation is masked, so the strategy must be vault
    suits: not (tiled or by_rows or by_columns)
    keygen:
      parameters:
        t_k:
          meaning: rows of B finished at a time
          values: {from: 4, to: n, step: 4}
          default: 92 if short_key else 32 if streamed else 16
        t_s:
          meaning: tiles of A kept for each seek
          values: {from: 1, to: tiles}
          default: 1 if short_key else 2 if streamed else min(4, tiles)
      sizes:
        rows_held: t_k
        rows_served: t_k
        columns: nbar
        piece_tiles: t_s
        block_rows: 4
        reads_sk: not (streamed or short_key)
        bookmark: 1
      held: "`t_k` rows of B, and `t_s` tiles of 4 rows of A"
      passes: {of_a: 1, of_s: ceil(n / t_k) if short_key else ceil(n / t_k) + 1 if streamed else 1}
    encryption:
      parameters:
        t_rp:
          meaning: rows of B′ for each pass of A
          values: [1, 2, 4, 8]
          default: (1 if reader else 2) if streamed else 8
        w:
          <<: *w
          default: (tiles if t_rp > 1 else 3 if reader else 1) if streamed else 1
        t_ed:
          <<: *tiles_made
          default: min(w, 3) if streamed and reader else 1
        t_ip:
          meaning: rows of A made at a time
          values: [2, 4, 8]
          default: 4 if one_pass or (streamed and reader) else 8
        t_sp:
          meaning: entries of S′ kept for each seek
          values: {from: 8, to: n, step: 8}
          default: 56 if one_pass else 80
      sizes:
        rows: t_rp
        tiles_held: w
        tiles_served: w
        block_tiles: t_ed
        block_rows: t_ip
        piece_entries: t_sp
        bookmark: 0
      rules: *whole_groups
      held: as `B`, with `t_ip` rows of A and `t_sp` entries of S′
      passes: {of_a: nbar / t_rp, of_s: ceil(tiles / w) + 1 if t_sp < n else 1 if t_rp == 8 else 2}

  buffered:
    schedule: blocks
    needs: *unmasked
    suits: not tiled
    keygen:
      parameters: &fused
        fused:
          meaning: 1 makes A inside the kernels
          if: by_columns
          shared: true
          values: [0, 1]
          default: 1
      sizes:
        rows_held: n
        rows_served: n
        columns: nbar
        piece_tiles: tiles
        # Column by column, the buffer of A is only scratch space, or else holds two columns.
        block_rows: (1 if fused else 2) if by_columns else 5 if mac else 4
        reads_sk: 0
        bookmark: 1
      rules: &fused_is_a_switch
        fused in (0, 1): "{fused} must be 0 or 1"
      held: all of S and B, and a few rows of A
      passes: {of_a: 1, of_s: 2}
    encryption:
      parameters: *fused
      sizes:
        rows: nbar
        tiles_held: tiles
        tiles_served: tiles
        block_tiles: (1 if fused else (tiles + 3) // 4) if by_columns else tiles
        block_rows: 8
        piece_entries: n
        bookmark: 1
      rules: *fused_is_a_switch
      held: all of S′ and B′, and 8 rows of A
      passes: {of_a: 1, of_s: 1}
