// Sits on the data bus (OBI) inside the core, and serves the loads and stores that are the engine's:
// the commands that have an answer, and the accesses to the window. All others pass through.
//
// An address comes too late to decide on a request. So an access whose base register lies near the
// window waits a cycle, and then goes to one side or the other.
module xfrodo_bus
  import xfrodo_command_pkg::*;
  import xfrodo_isa_pkg::*;
#(
    parameter logic [31:0] Base         = '0,
    parameter int          Bytes        = 0,    // Of the window, or 0 if there is none.
    parameter bit          AddsRegisters = 1'b0  // An offset may be a register, of any size.
) (
    input logic clk_i,
    input logic rst_ni,

    // The load-store unit.
    input  logic        is_command_i,
    input  logic [31:0] base_i,
    input  logic [31:0] offset_i,
    input  logic        lsu_req_i,
    input  logic [31:0] lsu_addr_i,
    input  logic        lsu_we_i,
    input  logic [ 3:0] lsu_be_i,
    input  logic [31:0] lsu_wdata_i,
    output logic        lsu_gnt_o,
    output logic        lsu_rvalid_o,
    output logic [31:0] lsu_rdata_o,

    // The bus outside, which shares the other signals.
    output logic        bus_req_o,
    input  logic        bus_gnt_i,
    input  logic        bus_rvalid_i,
    input  logic [31:0] bus_rdata_i,

    // xfrodo_commands.
    output access_t        window_o,
    input  logic           window_enters_i,
    output logic           awaits_answer_o,
    input  logic           answers_late_i,
    input  logic    [31:0] answer_i
);

  // Addresses in blocks that hold the window. No immediate reaches further than the next one.
  localparam int OffsetBits = $clog2(Bytes > 2048 ? Bytes : 2048);
  typedef logic [31-OffsetBits:0] block_t;
  localparam block_t Block = Base[31:OffsetBits];

  logic [1:0] outstanding_q;  // On the bus. The core allows two.
  logic is_near, is_inside, holds, serves;
  logic entered_q, is_outside_q, answers_q;

  assign is_near = Bytes != 0 && (base_i[31:OffsetBits] inside {Block - 1'b1, Block, Block + 1'b1} ||
                                  AddsRegisters && !(offset_i[31:11] inside {'0, '1}));
  assign is_inside = lsu_addr_i[31:OffsetBits] == Block &&
      int'(lsu_addr_i[OffsetBits-1:0]) < Bytes;

  assign awaits_answer_o = is_command_i || entered_q;
  assign holds = lsu_req_i && is_near && !is_outside_q && !awaits_answer_o;
  assign window_o = '{
          holds: holds,
          aims: holds && is_inside,
          stores: lsu_we_i,
          bytes: lsu_be_i,
          index: index_t'(lsu_addr_i[OffsetBits-1:2]),
          word: lsu_wdata_i
      };

  // Answers come in the order of the requests, and ours comes in the next cycle.
  assign serves = lsu_req_i && awaits_answer_o && !answers_late_i &&
      outstanding_q == 2'(bus_rvalid_i);

  assign bus_req_o = lsu_req_i && !awaits_answer_o && (!is_near || is_outside_q);
  assign lsu_gnt_o = serves || bus_req_o && bus_gnt_i;
  assign lsu_rvalid_o = answers_q || bus_rvalid_i;
  assign lsu_rdata_o = answers_q ? answer_i : bus_rdata_i;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {outstanding_q, entered_q, is_outside_q, answers_q} <= '0;
    end else begin
      outstanding_q <= outstanding_q + 2'(bus_req_o && bus_gnt_i) - 2'(bus_rvalid_i);
      entered_q <= Bytes != 0 && (window_enters_i || entered_q && !serves);
      is_outside_q <= holds && !is_inside || is_outside_q && !bus_gnt_i;
      answers_q <= serves;
    end
  end

  logic unused_bits;
  assign unused_bits = ^{base_i, offset_i};

endmodule
