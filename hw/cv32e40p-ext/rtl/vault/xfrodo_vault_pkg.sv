// The vault's sizes and types. docs/vault.md has a drawing.
package xfrodo_vault_pkg;

  localparam int Columns = 8;
  localparam int LargestN = 1344;

  // Of a matrix, or two bytes of a string. A matrix's two shares add up, and a string's are XORed.
  typedef logic [15:0] entry_t;
  typedef entry_t [1:0] shares_t;

  // ---- The job, as vault.start gets it ----

  typedef enum logic [1:0] {
    KEYGEN,
    ENCAPS,
    DECAPS,
    RENEW
  } operation_e;

  typedef struct packed {
    logic       has_aes;
    logic       has_salt;
    logic [1:0] size;
    logic       has_long_key;
    operation_e operation;
  } job_t;

  // ---- What follows from its scheme. Lengths are in entries. ----

  typedef logic [10:0] slot_t;
  typedef logic [13:0] count_t;

  typedef struct packed {
    slot_t      n;
    logic       has_15_bits;      // q is 2^15, and the hash is SHAKE128.
    logic [1:0] noise_table;
    logic [2:0] message_bits;     // In one entry.
    logic [5:0] secret_length;
    logic [5:0] seed_length;
    logic [5:0] salt_length;
    logic [7:0] blocks_of_noise;  // The hash's whole blocks in a matrix of noise,
    logic [6:0] rest_of_noise;    // and the entries after them.
    logic [7:0] ciphertext_end;   // The byte of its block at which a hashed ciphertext ends.
  } scheme_t;

  function automatic scheme_t scheme_for(int n, bit has_salt);
    int level = n <= 640 ? 0 : n == 976 ? 1 : 2;
    int log_q = level == 0 ? 15 : 16, rate = level == 0 ? 168 : 136;
    int secret_bytes = 16 + 8 * level, salt_bytes = has_salt ? 2 * secret_bytes : 0;
    return '{
            n: slot_t'(n),
            has_15_bits: log_q == 15,
            noise_table: 2'(level),
            message_bits: 3'(2 + level),
            secret_length: 6'(secret_bytes / 2),
            seed_length: 6'(has_salt ? secret_bytes : secret_bytes / 2),
            salt_length: 6'(salt_bytes / 2),
            blocks_of_noise: 8'(2 * Columns * n / rate),
            rest_of_noise: 7'(2 * Columns * n % rate / 2),
            ciphertext_end: 8'(((n + Columns) * log_q + salt_bytes) % rate)
        };
  endfunction

  // By has_salt and size. 176 is a toy for tests.
  localparam scheme_t [1:0][3:0] Schemes = {
    scheme_for(176, 1'b1), scheme_for(1344, 1'b1), scheme_for(976, 1'b1), scheme_for(640, 1'b1),
    scheme_for(176, 1'b0), scheme_for(1344, 1'b0), scheme_for(976, 1'b0), scheme_for(640, 1'b0)
  };

  // ---- The memories. A slot has an entry for each of the 8 columns. ----
  //
  //   X   n slots   S or S'
  //   Y   n slots   B or B'; then T and U, the two small matrices; then the strings

  localparam slot_t FirstOfT = slot_t'(LargestN), FirstOfU = FirstOfT + slot_t'(Columns);
  localparam slot_t FirstString = FirstOfU + slot_t'(Columns);
  localparam int Strings = 7, StringSlots = 4;
  // Y's last slots stay zero. It reads them in every cycle in which it has nothing else to read.
  localparam slot_t IdleSlot = FirstString + slot_t'(Strings * StringSlots);
  localparam int SlotsOfY = int'(IdleSlot) + StringSlots;

  typedef struct packed {
    slot_t      slot;
    logic [2:0] column;
  } place_t;

  // ---- What the lanes do with the memories in one step ----

  typedef enum logic [2:0] {
    STEP_NONE,
    STEP_WIPE,
    STEP_READ,     // gives Y[place]
    STEP_SET,      // Y[place] = the entry
    STEP_SET_X,    // X[place] = the entry
    STEP_ADD,      // Y[place] += the entry
    STEP_DOT,      // Y[place.slot] += scalar g * X[factor + g], summed over the groups g
    STEP_PRODUCT   // Y[place.slot + g] += scalar g * X[factor], for one group or for all
  } step_e;

  typedef struct packed {
    step_e      kind;
    logic       is_wide;  // All groups work.
    logic [1:0] kept;     // The shares that a STEP_SET leaves as they are.
    slot_t      factor;
    place_t     place;
  } step_t;

  // ---- The random bits of one cycle ----

  typedef struct packed {
    // The hash, the sampler, the lanes and the verdict all draw on these. What one of them gives
    // to another is first masked anew with the bits below.
    logic [199:0] common;
    logic [71:0]  for_sums;
    entry_t       for_entry;
  } fresh_t;

endpackage
