// Trivium, 32 steps at a time. No tap lies within 64 steps of an input, so they are independent.
package xfrodo_trivium_pkg;

  // The specification's s_i is bit 288 - i.
  typedef logic [32*xfrodo_isa_pkg::TRIVIUM_WORDS-1:0] trivium_t;

  // The values that s_i takes in the next 32 steps, the first in bit 0.
  function automatic logic [31:0] s(trivium_t state, int i);
    return state[288-i+:32];
  endfunction

  function automatic logic [3:1][31:0] sums(trivium_t state);
    return {s(state, 243) ^ s(state, 288), s(state, 162) ^ s(state, 177), s(state, 66) ^ s(state, 93)};
  endfunction

  function automatic logic [31:0] next_word(trivium_t state);
    logic [3:1][31:0] t = sums(state);
    return t[1] ^ t[2] ^ t[3];
  endfunction

  function automatic trivium_t after_a_word(trivium_t state);
    logic [3:1][31:0] t = sums(state);
    after_a_word = {t[3] ^ s(state, 286) & s(state, 287) ^ s(state, 69), state[287:32]};
    after_a_word[288-94-:32] = t[1] ^ s(state, 91) & s(state, 92) ^ s(state, 171);
    after_a_word[288-178-:32] = t[2] ^ s(state, 175) & s(state, 176) ^ s(state, 264);
  endfunction

endpackage
