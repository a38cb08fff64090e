// A register for the vault's control, with a parity bit. A flip raises the alarm for one cycle.
module xfrodo_vault_guarded #(
    parameter int Width = 1
) (
    input  logic             clk_i,
    input  logic             rst_ni,
    input  logic [Width-1:0] next_i,
    output logic [Width-1:0] value_o,
    output logic             alarm_o
);

  logic [Width:0] guarded_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) guarded_q <= '0;
    else guarded_q <= {^next_i, next_i};
  end

  assign value_o = guarded_q[Width-1:0];
  assign alarm_o = ^guarded_q;

endmodule
