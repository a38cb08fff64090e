// The vault's one program. The CPU cannot change it or leave its order, so nothing comes out of the
// vault but what the lines with `give` put out.
//
// Most lines move entries:   source --> converter --> sink
// The others have an action in the place of the sink. A job runs the lines that name it.
package xfrodo_vault_program_pkg;
  import xfrodo_vault_pkg::*;

  typedef enum logic [2:0] {
    FROM_NOWHERE,
    FROM_CPU,         // Little-endian entries.
    FROM_CPU_PACKED,  // As the standard packs them.
    FROM_Y,
    FROM_HASH
  } source_e;

  typedef enum logic [2:0] {
    AS_IT_IS,
    SAMPLED,
    ENCODED,
    DECODED,  // The negative of the source is decoded.
    SELECTED  // The source if the verdict accepts, and else s.
  } converter_e;

  typedef enum logic [4:0] {
    TO_NOWHERE,
    TO_STRING,
    TO_SHARE_0,
    TO_SHARE_1,
    TO_X,
    TO_SUM,
    TO_PRODUCT,  // The entry times its slot of X is added to its column's slot of T or U.
    TO_SUM_AND_PRODUCT,
    TO_HASH,
    TO_SEED_A,
    TO_TEST,
    TO_CPU,
    TO_CPU_PACKED,
    TO_CPU_SHARE_0,
    TO_CPU_SHARE_1,
    START_HASH,
    START_KEY_NOISE,
    START_ENCRYPTION_NOISE,
    END_INPUT,
    PLACE_AFTER_CIPHERTEXT,
    SKIP_BLOCKS,  // Those of a matrix of noise. The program goes on meanwhile.
    MULTIPLY_A,
    END_TEST,
    END_JOB
  } sink_e;

  // The strings come first. In the standard's order, the entries of an 8 by n matrix run across the
  // slots, and those of an n by 8 matrix along them. T lies along, and U across.
  typedef enum logic [3:0] {
    S,
    SEED,
    PKH,
    MU,
    SALT,
    SEED_PRIME,
    K,
    T,
    U,
    ACROSS,
    ALONG
  } area_e;

  typedef enum logic [3:0] {
    ONCE,
    OF_SECRET,
    OF_TWO_SECRETS,
    OF_SEED,
    OF_SALT,
    OF_SEED_A,
    OF_STATE,
    OF_SMALL_MATRIX,
    OF_MATRIX,
    REST_OF_NOISE,
    PARTS_OF_A  // Each has 8 rows.
  } length_e;

  typedef logic [5:0] jobs_t;
  localparam jobs_t ShortKeygen = 6'h01, LongKeygen = 6'h02, Encaps = 6'h04;
  localparam jobs_t ShortDecaps = 6'h08, LongDecaps = 6'h10, Renew = 6'h20;
  localparam jobs_t Keygen = ShortKeygen | LongKeygen, Decaps = ShortDecaps | LongDecaps;

  typedef struct packed {
    jobs_t      jobs;
    source_e    source;
    area_e      from;
    length_e    length;  // At the source.
    converter_e converter;
    logic       negates;
    sink_e      sink;
    area_e      to;
  } line_t;

  // ---- The kinds of line. An area that a line has no use for is S. ----

  function automatic line_t act(jobs_t jobs, sink_e action);
    return '{jobs, FROM_NOWHERE, S, action == MULTIPLY_A ? PARTS_OF_A : ONCE, AS_IT_IS, 1'b0, action, S};
  endfunction

  function automatic line_t take(jobs_t jobs, length_e length, sink_e sink, area_e to);
    return '{jobs, FROM_CPU, S, length, AS_IT_IS, 1'b0, sink, to};
  endfunction

  function automatic line_t unpack(jobs_t jobs, length_e length, sink_e sink, area_e to);
    return '{jobs, FROM_CPU_PACKED, S, length, AS_IT_IS, 1'b0, sink, to};
  endfunction

  function automatic line_t convert(jobs_t jobs, length_e length, area_e from, converter_e converter,
                                    sink_e sink, area_e to);
    return '{jobs, FROM_Y, from, length, converter, 1'b0, sink, to};
  endfunction

  function automatic line_t move(jobs_t jobs, length_e length, area_e from, sink_e sink, area_e to);
    return convert(jobs, length, from, AS_IT_IS, sink, to);
  endfunction

  function automatic line_t give(jobs_t jobs, length_e length, area_e from, sink_e sink);
    return move(jobs, length, from, sink, S);
  endfunction

  function automatic line_t absorb(jobs_t jobs, length_e length, area_e from);
    return move(jobs, length, from, TO_HASH, S);
  endfunction

  function automatic line_t squeeze(jobs_t jobs, length_e length, sink_e sink, area_e to);
    return '{jobs, FROM_HASH, S, length, AS_IT_IS, 1'b0, sink, to};
  endfunction

  function automatic line_t noise(jobs_t jobs, length_e length, sink_e sink, area_e to);
    return '{jobs, FROM_HASH, S, length, SAMPLED, 1'b0, sink, to};
  endfunction

  function automatic line_t give_noise(jobs_t jobs);
    return noise(jobs, OF_MATRIX, TO_CPU, S);
  endfunction

  function automatic line_t minus(line_t line);
    minus = line;
    minus.negates = 1'b1;
  endfunction

  // Each move gives its entries new shares.
  function automatic line_t renew(jobs_t jobs, length_e length, area_e area);
    return move(jobs, length, area, TO_STRING, area);
  endfunction

  function automatic line_t [2:0] start_noise(jobs_t jobs, sink_e start);
    return {
      act(jobs, start),
      absorb(jobs, OF_SEED, start == START_KEY_NOISE ? SEED : SEED_PRIME),
      act(jobs, END_INPUT)
    };
  endfunction

  // Y and U are zero if the ciphertext is valid.
  function automatic line_t [2:0] test(jobs_t jobs);
    return {
      move(jobs, OF_MATRIX, ALONG, TO_TEST, S),
      move(jobs, OF_SMALL_MATRIX, U, TO_TEST, S),
      act(jobs, END_TEST)
    };
  endfunction

  // ---- The program. Both memories are zero at its start, and are wiped at its end. ----

  localparam jobs_t WithS = Decaps | Renew, WithSeed = Keygen | ShortDecaps | Renew;
  localparam jobs_t Encrypting = Encaps | Decaps, WithB = Encaps | LongDecaps;

  localparam Listing = {
    // The key. All of one share passes before the other.
    take(WithS, OF_SECRET, TO_SHARE_0, S),
    take(WithSeed, OF_SEED, TO_SHARE_0, SEED),
    take(WithS, OF_SECRET, TO_SHARE_1, S),
    take(WithSeed, OF_SEED, TO_SHARE_1, SEED),
    renew(WithS, OF_SECRET, S),
    renew(WithSeed, OF_SEED, SEED),
    give(Renew, OF_SECRET, S, TO_CPU_SHARE_0),
    give(Renew, OF_SEED, SEED, TO_CPU_SHARE_0),
    give(Renew, OF_SECRET, S, TO_CPU_SHARE_1),
    give(Renew, OF_SEED, SEED, TO_CPU_SHARE_1),

    // Keygen: X = S and Y = E. Decaps: X = -S.
    start_noise(Keygen | ShortDecaps, START_KEY_NOISE),
    noise(Keygen, OF_MATRIX, TO_X, ACROSS),
    noise(Keygen, OF_MATRIX, TO_SUM, ALONG),
    minus(noise(ShortDecaps, OF_MATRIX, TO_X, ACROSS)),
    minus(take(LongDecaps, OF_MATRIX, TO_X, ACROSS)),

    // Y = -B', T = B' S - C, and mu = Decode(-T).
    minus(unpack(Decaps, OF_MATRIX, TO_SUM_AND_PRODUCT, ACROSS)),
    minus(unpack(Decaps, OF_SMALL_MATRIX, TO_SUM, T)),
    take(Decaps, OF_SALT, TO_STRING, SALT),
    convert(Decaps, OF_SMALL_MATRIX, T, DECODED, TO_STRING, MU),
    // T = -C, by a second B' S. So a fault in the first rejects, whatever it has done to mu.
    minus(move(LongDecaps, OF_MATRIX, ACROSS, TO_PRODUCT, ACROSS)),

    take(Encaps, OF_SECRET, TO_SHARE_0, MU),
    take(Encaps, OF_SECRET, TO_SHARE_1, MU),
    renew(Encaps, OF_SECRET, MU),
    take(Encaps, OF_SALT, TO_STRING, SALT),
    take(Encrypting, OF_SECRET, TO_STRING, PKH),

    // seedSE' || k = SHAKE(pkh || mu || salt)
    act(Encrypting, START_HASH),
    absorb(Encrypting, OF_SECRET, PKH),
    absorb(Encrypting, OF_SECRET, MU),
    absorb(Encrypting, OF_SALT, SALT),
    act(Encrypting, END_INPUT),
    squeeze(Encrypting, OF_SEED, TO_STRING, SEED_PRIME),
    squeeze(Encrypting, OF_SECRET, TO_STRING, K),

    // A short key has no B, and checks C as docs/small-devices.md shows. E' comes before S' takes
    // the place of S: Y += E', and T += E'' - E' S.
    start_noise(ShortDecaps, START_ENCRYPTION_NOISE),
    act(ShortDecaps, SKIP_BLOCKS),
    squeeze(ShortDecaps, REST_OF_NOISE, TO_NOWHERE, S),
    noise(ShortDecaps, OF_MATRIX, TO_SUM_AND_PRODUCT, ACROSS),
    noise(ShortDecaps, OF_SMALL_MATRIX, TO_SUM, T),

    // X = S', Y += E', and U = T + E'' + Encode(mu) + S' B.
    start_noise(Encrypting, START_ENCRYPTION_NOISE),
    noise(Encrypting, OF_MATRIX, TO_X, ACROSS),
    noise(WithB, OF_MATRIX, TO_SUM, ACROSS),
    noise(WithB, OF_SMALL_MATRIX, TO_SUM, T),
    convert(Encrypting, OF_SECRET, MU, ENCODED, TO_SUM, T),
    move(Encrypting, OF_SMALL_MATRIX, T, TO_SUM, U),
    unpack(WithB, OF_MATRIX, TO_PRODUCT, ALONG),

    // Y += A S, or Y += S' A. Meanwhile a short key's noise is wound on to E, for U += S' E.
    start_noise(ShortDecaps, START_KEY_NOISE),
    act(ShortDecaps, SKIP_BLOCKS),
    take(Keygen | Encrypting, OF_SEED_A, TO_SEED_A, S),
    act(Keygen | Encrypting, MULTIPLY_A),
    squeeze(ShortDecaps, REST_OF_NOISE, TO_NOWHERE, S),
    noise(ShortDecaps, OF_MATRIX, TO_PRODUCT, ALONG),

    // b, and for a long key S. Or c1 and c2.
    give(Keygen, OF_MATRIX, ALONG, TO_CPU_PACKED),
    start_noise(LongKeygen, START_KEY_NOISE),
    give_noise(LongKeygen),
    give(Encaps, OF_MATRIX, ACROSS, TO_CPU_PACKED),
    give(Encaps, OF_SMALL_MATRIX, U, TO_CPU_PACKED),

    test(Decaps),
    test(Decaps),
    convert(Decaps, OF_TWO_SECRETS, K, SELECTED, TO_STRING, K),

    // ss = SHAKE(ct || k). The CPU has absorbed ct, which is public, and hands over that state.
    act(Encrypting, START_HASH),
    take(Encrypting, OF_STATE, TO_HASH, S),
    act(Encrypting, PLACE_AFTER_CIPHERTEXT),
    absorb(Encrypting, OF_SECRET, K),
    act(Encrypting, END_INPUT),
    squeeze(Encrypting, OF_SECRET, TO_STRING, K),
    give(Encrypting, OF_SECRET, K, TO_CPU_SHARE_0),
    give(Encrypting, OF_SECRET, K, TO_CPU_SHARE_1),

    act('1, END_JOB)
  };

  localparam int Lines = $bits(Listing) / $bits(line_t);
  typedef logic [$clog2(Lines)-1:0] number_t;
  // The first line is the last element.
  localparam line_t [Lines-1:0] Program = Listing;

  // ---- What a line means for the blocks ----

  function automatic logic is_from_cpu(source_e source);
    return source inside {FROM_CPU, FROM_CPU_PACKED};
  endfunction

  function automatic logic is_to_cpu(sink_e sink);
    return sink inside {TO_CPU, TO_CPU_PACKED, TO_CPU_SHARE_0, TO_CPU_SHARE_1};
  endfunction

  function automatic logic is_product(sink_e sink);
    return sink inside {TO_PRODUCT, TO_SUM_AND_PRODUCT};
  endfunction

endpackage
