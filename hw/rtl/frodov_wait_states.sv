// Follows one bus, and holds back each answer for the wait states that all memory has. After those,
// the oldest request goes on to the flash, if its address is there.
module frodov_wait_states
  import frodov_soc_pkg::*;
#(
    parameter int FlashBytes = 4096
) (
    input logic clk_i,
    input logic rst_ni,

    input logic [ 7:0] wait_states_i,
    input logic        accepted_i,
    input logic [31:0] addr_i,
    input logic        answered_i,

    output logic        waits_o,
    output logic        wants_flash_o,
    output logic [31:0] oldest_addr_o
);

  // The core has at most two requests outstanding.
  logic [1:0] pending_q, kept;
  logic [7:0] waited_q, waited_d;
  logic [31:0] oldest_q, latest_q;

  assign kept = pending_q - 2'(answered_i);
  assign waited_d = answered_i || pending_q == '0 ? '0 : waited_q + 8'(waited_q != '1);
  assign waits_o = waited_d < wait_states_i;
  assign oldest_addr_o = kept == '0 ? addr_i : answered_i ? latest_q : oldest_q;
  assign wants_flash_o = (kept != '0 || accepted_i) && !waits_o &&
      in_range(oldest_addr_o, FlashBase, FlashBytes);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      pending_q <= '0;
      waited_q  <= '0;
    end else begin
      pending_q <= kept + 2'(accepted_i);
      waited_q  <= waited_d;
    end
  end

  always_ff @(posedge clk_i) begin
    oldest_q <= oldest_addr_o;
    if (accepted_i) latest_q <= addr_i;
  end

endmodule
