// The engine's place on the data bus, for every sequence of requests, grants and answers.
// Each output is a property: always 1. Together they are inductive.
//
// All inputs are free, but for what OBI and CV32E40P promise: a request stays until it is granted,
// the bus answers only what it has granted, and the core has at most two requests open.
module xfrodo_bus_proof
  import xfrodo_command_pkg::*;
(
    input logic clk_i,

    input logic        wants_i,
    input logic        next_is_command_i,
    input logic [31:0] next_base_i,
    input logic [31:0] next_offset_i,
    input logic        lsu_we_i,
    input logic [ 3:0] lsu_be_i,
    input logic [31:0] lsu_wdata_i,
    input logic        bus_gnt_i,
    input logic        bus_answers_i,
    input logic [31:0] bus_rdata_i,
    input logic        may_enter_i,
    input logic        answers_late_i,
    input logic [31:0] answer_i,

    output logic each_request_goes_to_one_side_o,
    output logic answers_come_in_order_o,
    output logic waits_only_for_the_engine_or_the_bus_o
);

  localparam logic [31:0] Base = 32'h3000_0000;
  localparam int Bytes = 21632;

  // The specification: the request, and the open ones. Only the oldest can be the engine's.
  logic lsu_req_i, is_command_i, has_waited_q, has_entered_q, in_engine_q;
  logic [31:0] base_i, offset_i, lsu_addr_i, lsu_rdata_o;
  logic [1:0] on_bus_q, on_bus_d;

  logic lsu_gnt_o, lsu_rvalid_o, bus_req_o, bus_rvalid_i, window_enters_i, awaits_answer_o;
  logic in_window, is_ours, is_granted;
  access_t window_o;

  assign lsu_addr_i = base_i + offset_i;
  assign bus_rvalid_i = bus_answers_i && on_bus_q != '0;
  assign window_enters_i = window_o.aims && may_enter_i;
  assign in_window = !is_command_i && lsu_addr_i - Base < Bytes;
  assign is_ours = is_command_i || in_window;
  assign is_granted = lsu_req_i && lsu_gnt_o;
  assign on_bus_d = on_bus_q + 2'(is_granted && !is_ours) - 2'(bus_rvalid_i);

  xfrodo_bus #(
      .Base         (Base),
      .Bytes        (Bytes),
      .AddsRegisters(1'b1)
  ) u_dut (
      .*,
      .rst_ni(1'b1)
  );

  always_ff @(posedge clk_i) begin
    if (!lsu_req_i || is_granted) begin
      lsu_req_i <= wants_i && on_bus_d < 2'd2;
      {is_command_i, base_i, offset_i} <= {next_is_command_i, next_base_i, next_offset_i};
    end
    has_waited_q <= lsu_req_i && !is_granted;
    has_entered_q <= window_enters_i || has_entered_q && !is_granted;
    on_bus_q <= on_bus_d;
    in_engine_q <= is_granted && is_ours;
  end

  assign each_request_goes_to_one_side_o = !(bus_req_o && is_ours) &&
      (!is_granted || (is_ours ? awaits_answer_o && !answers_late_i : bus_req_o && bus_gnt_i)) &&
      (!bus_req_o || lsu_req_i && lsu_gnt_o == bus_gnt_i) &&
      window_o.aims == (lsu_req_i && in_window && !has_entered_q) &&
      (!window_o.aims || 32'(window_o.index) == (lsu_addr_i - Base) / 4) &&
      u_dut.entered_q == has_entered_q && (!has_entered_q || lsu_req_i && in_window) &&
      (!u_dut.is_outside_q || lsu_req_i && !is_ours);
  assign answers_come_in_order_o = u_dut.outstanding_q == on_bus_q &&
      on_bus_q + 3'(lsu_req_i) <= 3'd2 && !(in_engine_q && on_bus_q != '0) &&
      lsu_rvalid_o == (in_engine_q || bus_rvalid_i) &&
      lsu_rdata_o == (in_engine_q ? answer_i : bus_rdata_i);
  // So an access that is not the engine's waits one cycle at most.
  assign waits_only_for_the_engine_or_the_bus_o = (!has_waited_q || is_ours || bus_req_o) &&
      (is_granted || !(lsu_req_i && awaits_answer_o && !answers_late_i && on_bus_q == '0));

endmodule
