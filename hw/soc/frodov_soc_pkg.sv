// The SoC's memory map. sw/bsp/memory_map.h gives software the same map.
package frodov_soc_pkg;

  localparam logic [31:0] RomBase = 32'h0001_0000;
  localparam logic [31:0] MtimecmpBase = 32'h0200_4000;
  localparam logic [31:0] MtimeBase = 32'h0200_bff8;
  localparam logic [31:0] DeviceBase = 32'h1000_0000;
  localparam logic [31:0] FlashBase = 32'h2000_0000;
  localparam logic [31:0] WindowBase = 32'h3000_0000;  // The tile engine's memory, if it is large.
  localparam logic [31:0] RamBase = 32'h8000_0000;
  localparam logic [31:0] DebugEntry = FlashBase + 32'h200;

  // Word registers from DeviceBase on.
  typedef enum logic [2:0] {
    REG_CONSOLE,
    REG_EXIT,
    REG_TRAP_PC,
    REG_TRAP_CAUSE,
    REG_TIMER,
    REG_INPUT,
    REG_CONSOLE_BUSY,
    REG_NOISE
  } register_e;

  // What the UART has received.
  typedef struct packed {
    logic       damaged;   // It is garbled, or bytes before it were lost.
    logic       is_break;  // No byte: the line stayed low, which ends the input.
    logic [7:0] data;
  } received_t;

  // `bytes` is a power of two, and `base` a multiple of it.
  function automatic logic in_range(logic [31:0] address, logic [31:0] base, int bytes);
    return (address & ~(bytes - 1)) == base;
  endfunction

  function automatic logic is_register(logic [31:0] address, register_e register);
    return address == DeviceBase + 4 * 32'(register);
  endfunction

endpackage
