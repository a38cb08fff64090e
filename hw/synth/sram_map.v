// A rule for Yosys's techmap: cuts out each memory that an SRAM macro could replace.
//
// Each pin of such a memory becomes one of the cells in sram_pin.v.
// Other memories fail the rule, and Yosys builds them from flip-flops.
(* techmap_celltype = "$mem_v2" *)
module sram_map (
    RD_CLK, RD_EN, RD_ARST, RD_SRST, RD_ADDR, RD_DATA, WR_CLK, WR_EN, WR_ADDR, WR_DATA
);
  // Techmap wants every parameter of the cell declared.
  parameter MEMID = "", SIZE = 1, OFFSET = 0, ABITS = 1, WIDTH = 1, INIT = 0;
  parameter RD_PORTS = 1, RD_CLK_ENABLE = 0, RD_CLK_POLARITY = 0, RD_WIDE_CONTINUATION = 0;
  parameter RD_TRANSPARENCY_MASK = 0, RD_COLLISION_X_MASK = 0, RD_CE_OVER_SRST = 0;
  parameter RD_ARST_VALUE = 0, RD_SRST_VALUE = 0, RD_INIT_VALUE = 0;
  parameter WR_PORTS = 1, WR_CLK_ENABLE = 0, WR_CLK_POLARITY = 0, WR_WIDE_CONTINUATION = 0;
  parameter WR_PRIORITY_MASK = 0;
  // Techmap numbers the nets, so equal numbers mean the same net.
  parameter _TECHMAP_BITS_CONNMAP_ = 1;
  parameter _TECHMAP_CONNMAP_RD_ADDR_ = 0, _TECHMAP_CONNMAP_WR_ADDR_ = 0;
  parameter _TECHMAP_CONNMAP_WR_EN_ = 0;

  input [RD_PORTS-1:0] RD_CLK, RD_EN, RD_ARST, RD_SRST;
  input [RD_PORTS*ABITS-1:0] RD_ADDR;
  output [RD_PORTS*WIDTH-1:0] RD_DATA;
  input [WR_PORTS-1:0] WR_CLK;
  input [WR_PORTS*ABITS-1:0] WR_ADDR;
  input [WR_PORTS*WIDTH-1:0] WR_EN, WR_DATA;

  localparam Net = _TECHMAP_BITS_CONNMAP_;
  localparam Address = ABITS * Net;
  localparam Addresses = {_TECHMAP_CONNMAP_WR_ADDR_, _TECHMAP_CONNMAP_RD_ADDR_};
  // Yosys lists a port that is several words wide as one port for each word.
  localparam Continues = {WR_WIDE_CONTINUATION, RD_WIDE_CONTINUATION};

  function integer distinct_addresses(input integer ports);
    integer port, earlier, is_new;
    begin
      distinct_addresses = 0;
      for (port = 0; port < ports; port = port + 1) begin
        is_new = !Continues[port];
        for (earlier = 0; earlier < port; earlier = earlier + 1)
          if (Addresses[port*Address+:Address] == Addresses[earlier*Address+:Address]) is_new = 0;
        distinct_addresses = distinct_addresses + is_new;
      end
    end
  endfunction

  // Yosys also calls a read clocked if only its address comes from a register. Such a port is
  // transparent: it shows a word in the cycle that writes it, as flip-flops do and a macro does not.
  localparam IsClocked = &RD_CLK_ENABLE && &RD_CLK_POLARITY && !RD_TRANSPARENCY_MASK;
  // Without a write port it is a table of constants, which is logic.
  localparam IsWritten = WR_PORTS > 0 && &WR_CLK_ENABLE && &WR_CLK_POLARITY;
  localparam IsMacro = IsClocked && IsWritten && distinct_addresses(RD_PORTS + WR_PORTS) <= 2;

  wire _TECHMAP_FAIL_ = !IsMacro;

  genvar port, i;
  if (IsMacro) begin
    for (port = 0; port < RD_PORTS; port = port + 1) begin : read
      wire [ABITS+2:0] inputs = {RD_EN[port], RD_ARST[port], RD_SRST[port], RD_ADDR[port*ABITS+:ABITS]};
      for (i = 0; i < ABITS + 3; i = i + 1) begin : control
        (* keep *) frodov_sram_input pin (.CLK(RD_CLK[port]), .D(inputs[i]));
      end
      for (i = 0; i < WIDTH; i = i + 1) begin : data
        frodov_sram_output pin (.CLK(RD_CLK[port]), .D(1'b0), .Q(RD_DATA[port*WIDTH+i]));
      end
    end

    for (i = 0; i < WR_PORTS * ABITS; i = i + 1) begin : write_address
      (* keep *) frodov_sram_input pin (.CLK(WR_CLK[i/ABITS]), .D(WR_ADDR[i]));
    end
    for (i = 0; i < WR_PORTS * WIDTH; i = i + 1) begin : write
      (* keep *) frodov_sram_input data (.CLK(WR_CLK[i/WIDTH]), .D(WR_DATA[i]));
      // Yosys repeats an enable for each bit that it covers. A macro has one pin for them all.
      localparam Before = i == 0 ? 0 : i - 1;
      if (i == 0 || _TECHMAP_CONNMAP_WR_EN_[i*Net+:Net] != _TECHMAP_CONNMAP_WR_EN_[Before*Net+:Net])
        (* keep *) frodov_sram_input enable (.CLK(WR_CLK[i/WIDTH]), .D(WR_EN[i]));
    end
  end
endmodule
