// The masked Keccak works on 8 of the state's 64 slices at a time: one byte of each lane.
package xfrodo_vault_keccak_pkg;
  import xfrodo_keccak_pkg::Lanes;

  localparam int Steps = 8;

  typedef logic [Lanes-1:0][7:0] slices_t;

  // What both shares do in a cycle. It depends on no secret.
  typedef struct packed {
    logic [Lanes-1:0] turns;  // These lanes move down by a byte.
    logic in_pass;  // Their top byte then comes from the gadgets, and else from their own bottom.
    logic has_result;  // The gadgets' output counts. Otherwise it is taken as zero.
    logic has_theta;
    logic has_rho_pi;
  } control_t;

endpackage
