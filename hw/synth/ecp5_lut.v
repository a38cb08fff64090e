// Declares the ECP5's look-up table, which Yosys's file of black boxes lacks.
(* blackbox *)
module LUT4 #(
    parameter [15:0] INIT = 0
) (
    input  A, B, C, D,
    output Z
);
endmodule
