// The memory's side of an OBI bus. Without holds, it grants at once and answers in the next cycle.
module frodov_bus_port (
    input logic clk_i,
    input logic rst_ni,

    input  logic        req_i,
    output logic        gnt_o,
    output logic        rvalid_o,
    output logic [31:0] rdata_o,

    input logic [31:0] memory_word_i,  // What the request's address holds.
    input logic [ 7:0] wait_states_i,  // Further cycles before each answer.
    input logic        hold_gnt_i,     // No grant in the next cycle.
    input logic        hold_rvalid_i   // No answer in the next cycle.
);

  // The core has at most two requests outstanding.
  logic [1:0] pending_q, kept, pending_d;
  logic [31:0] second_q;
  logic [7:0] waited_q, waited_d;
  logic hold_gnt_q, accepted;

  assign gnt_o = !hold_gnt_q;
  assign accepted = req_i && gnt_o;
  assign kept = pending_q - 2'(rvalid_o);
  assign pending_d = kept + 2'(accepted);
  assign waited_d = rvalid_o || pending_q == '0 ? '0 : waited_q + 8'(waited_q != '1);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      pending_q  <= '0;
      waited_q   <= '0;
      hold_gnt_q <= 1'b0;
      rvalid_o   <= 1'b0;
      rdata_o    <= '0;
      second_q   <= '0;
    end else begin
      pending_q  <= pending_d;
      waited_q   <= waited_d;
      hold_gnt_q <= hold_gnt_i;
      rvalid_o   <= pending_d != '0 && waited_d >= wait_states_i && !hold_rvalid_i;
      if (accepted && kept == '0) rdata_o <= memory_word_i;
      else if (rvalid_o) rdata_o <= second_q;
      if (accepted) second_q <= memory_word_i;
    end
  end

endmodule
