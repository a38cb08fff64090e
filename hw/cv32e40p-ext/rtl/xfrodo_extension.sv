// The extension's place in the pipeline. An instruction is decoded in ID. One that uses K, the
// tile engine or the vault then becomes a command for the engine. Any other takes one cycle in EX.
//
// CV32E40P flushes, interrupts and halts only in ID: whatever reaches EX completes. So a command
// acts as its instruction enters EX, and the others as they leave.
module xfrodo_extension
  import xfrodo_command_pkg::*;
  import xfrodo_isa_pkg::*;
#(
    parameter units_t Units = '0,
    parameter int EngineClock = 1,
    parameter int KeccakRounds = 1,
    parameter int TileLanes = 16,
    parameter int TileMemory = xfrodo_tile_pkg::NearSlots * xfrodo_tile_pkg::SlotBytes,
    parameter logic [31:0] TileBase = '0,
    parameter int VaultLanes = 64,
    parameter int SamplesPerBit = 0,  // As xfrodo_seed has it, or 0 without a noise source.
    parameter bit AddsRegisters = 1'b0  // As xfrodo_bus has it.
) (
    input logic clk_i,
    input logic clk_engine_i,  // Only if EngineClock is 2.
    input logic rst_ni,

    input  logic [31:0] id_instr_i,
    input  logic [31:0] id_rs1_i,       // Both after forwarding.
    input  logic [31:0] id_rs2_i,
    input  logic        id_decoding_i,  // ID holds an instruction that is not being flushed.
    input  logic        id_valid_i,     // ID hands over to EX.
    output logic        id_claim_o,
    output ports_t      id_ports_o,
    output logic        id_stall_o,

    input  logic        ex_done_i,
    input  logic [31:0] ex_rs1_i,
    input  logic [31:0] ex_rs2_i,
    input  logic [31:0] ex_rd_i,
    output logic        ex_active_o,
    output logic [31:0] ex_stored_o,
    output logic [31:0] ex_result_o,
    input  logic [31:0] wb_loaded_i,

    input logic        trap_i,  // The core enters a handler, and sets mepc.
    input logic        mret_i,
    input logic [31:0] mepc_i,

    output logic noise_ready_o,
    input  logic noise_valid_i,
    input  logic noise_i,

    // The data bus, as xfrodo_bus has it.
    input  logic        lsu_req_i,
    input  logic [31:0] lsu_addr_i,
    input  logic        lsu_we_i,
    input  logic [ 3:0] lsu_be_i,
    input  logic [31:0] lsu_wdata_i,
    output logic        lsu_gnt_o,
    output logic        lsu_rvalid_o,
    output logic [31:0] lsu_rdata_o,
    output logic        bus_req_o,
    input  logic        bus_gnt_i,
    input  logic        bus_rvalid_i,
    input  logic [31:0] bus_rdata_i
);

  localparam bit HasTile = |(Units & UNIT_TILE);
  localparam ops_t Present = ops_of(Units);
  localparam int TileSlots = TileMemory / xfrodo_tile_pkg::SlotBytes;
  // The smallest memory has no window, so that such a core keeps every address for the bus.
  localparam bit HasWindow = HasTile && TileSlots > xfrodo_tile_pkg::NearSlots;

  xfrodo_parameter_checks #(
      .Units        (Units),
      .EngineClock  (EngineClock),
      .KeccakRounds (KeccakRounds),
      .TileLanes    (TileLanes),
      .TileMemory   (TileMemory),
      .TileBase     (TileBase),
      .VaultLanes   (VaultLanes),
      .SamplesPerBit(SamplesPerBit)
  ) u_checks ();

  decoded_t id_decoded;
  ops_t id_op, ex_op_q;
  imm_t ex_imm_q;
  logic id_issues, ex_loads_q, window_serves, vault_takes_seed;
  logic [31:0] seed;
  logic [31:0] mac_result, sampler_result, zkne_result, info_result;
  logic [31:0] packer_result, trivium_result, dirty_result, owner_result, count_result, seed_result;

  assign id_decoded = decode(id_instr_i);
  assign id_claim_o = |(id_decoded.units & Units);
  assign id_ports_o = id_decoded.ports;
  assign id_issues = id_valid_i && id_decoding_i && id_claim_o;
  assign id_op = ops_t'(1) << id_decoded.op & Present;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {ex_active_o, ex_loads_q, ex_op_q, ex_imm_q} <= '0;
    end else if (id_issues) begin
      ex_active_o <= 1'b1;
      ex_loads_q  <= id_decoded.ports.loads_rd;
      ex_op_q     <= id_op;
      ex_imm_q    <= id_decoded.imm;
    end else if (ex_done_i) begin
      {ex_active_o, ex_loads_q, ex_op_q} <= '0;
    end
  end

  // Each unit gives zero unless the operation is its own.
  assign info_result = (ex_op_q[OP_INFO] ? INFO_VERSION | 32'(Units) : '0) |
      (ex_op_q[OP_TILE_BASE] ? TileBase : '0) | (ex_op_q[OP_TILE_SLOTS] ? TileSlots : '0);
  assign count_result = |(ex_op_q & COUNTS) ? ex_rd_i + ex_rs1_i : '0;
  assign ex_result_o = mac_result | sampler_result | zkne_result | info_result | packer_result |
      trivium_result | dirty_result | owner_result | count_result | seed_result;

  if (|(Units & UNIT_KECCAK)) begin : gen_engine
    command_t command;
    status_t status;
    access_t window;
    logic window_enters, awaits_answer, answers_late;
    logic [31:0] keccak_word, unit_word, answer;

    xfrodo_commands #(
        .EngineClock(EngineClock),
        .TileLanes  (TileLanes)
    ) u_commands (
        .clk_i,
        .rst_ni,
        .id_op_i        (id_op),
        .id_imm_i       (id_decoded.imm),
        .id_ports_i     (id_decoded.ports),
        .id_rs1_i,
        .id_rs2_i,
        .id_decoding_i,
        .id_issues_i    (id_issues),
        .id_stall_o,
        .ex_op_i        (ex_op_q),
        .ex_imm_i       (ex_imm_q),
        .ex_done_i,
        .wb_done_i      (lsu_rvalid_o),
        .wb_loaded_i,
        .window_i       (window),
        .window_enters_o(window_enters),
        .awaits_answer_i(awaits_answer),
        .answers_late_o (answers_late),
        .answer_o       (answer),
        .command_o      (command),
        .status_i       (status),
        .keccak_word_i  (keccak_word),
        .unit_word_i    (unit_word)
    );

    xfrodo_bus #(
        .Base         (TileBase),
        .Bytes        (HasWindow ? TileMemory : 0),
        .AddsRegisters(AddsRegisters)
    ) u_bus (
        .*,
        .is_command_i   (ex_loads_q),
        .base_i         (ex_rs1_i),
        .offset_i       (ex_rs2_i),
        .window_o       (window),
        .window_enters_i(window_enters),
        .awaits_answer_o(awaits_answer),
        .answers_late_i (answers_late),
        .answer_i       (answer)
    );

    xfrodo_engine #(
        .Units       (Units),
        .EngineClock (EngineClock),
        .KeccakRounds(KeccakRounds),
        .TileLanes   (TileLanes),
        .TileSlots   (TileSlots),
        .VaultLanes  (VaultLanes)
    ) u_engine (
        .clk_i,
        .clk_engine_i (EngineClock == 1 ? clk_i : clk_engine_i),
        .rst_ni,
        .command_i    (command),
        .status_o     (status),
        .keccak_word_o(keccak_word),
        .answer_o     (unit_word),
        .takes_seed_o (vault_takes_seed),
        .seed_i       (seed)
    );

    assign ex_stored_o   = answer;
    assign window_serves = HasWindow && awaits_answer && !ex_loads_q && lsu_gnt_o;
  end else begin : gen_no_engine
    assign {id_stall_o, ex_stored_o, window_serves, vault_takes_seed} = '0;
    assign bus_req_o = lsu_req_i;
    assign {lsu_gnt_o, lsu_rvalid_o, lsu_rdata_o} = {bus_gnt_i, bus_rvalid_i, bus_rdata_i};
  end

  if (Present[OP_UNITS_CLAIM]) begin : gen_owner
    xfrodo_dirty u_dirty (
        .clk_i,
        .rst_ni,
        .op_i           (ex_op_q),
        .commit_i       (ex_done_i),
        .window_writes_i(window_serves && lsu_we_i),
        .result_o       (dirty_result)
    );
    xfrodo_owner #(
        .Units    (Units),
        .HasWindow(HasWindow)
    ) u_owner (
        .clk_i,
        .rst_ni,
        .op_i         (ex_op_q),
        .commit_i     (ex_done_i),
        .rs1_i        (ex_rs1_i),
        .rs2_i        (ex_rs2_i),
        .trap_i,
        .mret_i,
        .mepc_i,
        .window_i     (window_serves),
        .window_slot_i(xfrodo_tile_pkg::slot_t'((lsu_addr_i - TileBase) / xfrodo_tile_pkg::SlotBytes)),
        .result_o     (owner_result)
    );
  end else begin : gen_no_owner
    assign {dirty_result, owner_result} = '0;
    logic unused_traps;
    assign unused_traps = ^{trap_i, mret_i, mepc_i};
  end

  if (|(Units & UNIT_MAC)) begin : gen_mac
    xfrodo_mac u_mac (
        .op_i    (ex_op_q),
        .select_i(ex_imm_q[1:0]),
        .rs1_i   (ex_rs1_i),
        .rs2_i   (ex_rs2_i),
        .rd_i    (ex_rd_i),
        .result_o(mac_result)
    );
  end else begin : gen_no_mac
    assign mac_result = '0;
  end

  if (|(Units & UNIT_SAMPLER)) begin : gen_sampler
    xfrodo_sampler u_sampler (
        .op_i     (ex_op_q),
        .uniform_i(ex_rs1_i),
        .result_o (sampler_result)
    );
  end else begin : gen_no_sampler
    assign sampler_result = '0;
  end

  if (|(Units & UNIT_ZKNE)) begin : gen_zkne
    xfrodo_zkne u_zkne (
        .op_i    (ex_op_q),
        .select_i(ex_imm_q[1:0]),
        .rs1_i   (ex_rs1_i),
        .rs2_i   (ex_rs2_i),
        .result_o(zkne_result)
    );
  end else begin : gen_no_zkne
    assign zkne_result = '0;
  end

  if (HasTile) begin : gen_packer
    xfrodo_tile_packer u_packer (
        .op_i           (ex_op_q),
        .skipped_pairs_i(ex_imm_q[3:0]),
        .rs1_i          (ex_rs1_i),
        .rs2_i          (ex_rs2_i),
        .result_o       (packer_result)
    );
  end else begin : gen_no_packer
    assign packer_result = '0;
  end

  if (|(Units & UNIT_TRIVIUM)) begin : gen_trivium
    xfrodo_trivium u_trivium (
        .clk_i,
        .rst_ni,
        .op_i    (ex_op_q),
        .commit_i(ex_done_i),
        .data_i  (ex_rs1_i),
        .result_o(trivium_result)
    );
  end else begin : gen_no_trivium
    assign trivium_result = '0;
  end

  if (Present[OP_SEED] && SamplesPerBit != 0) begin : gen_seed
    xfrodo_seed #(
        .SamplesPerBit(SamplesPerBit)
    ) u_seed (
        .clk_i,
        .rst_ni,
        .noise_ready_o,
        .noise_valid_i,
        .noise_i,
        .reads_i (vault_takes_seed || ex_op_q[OP_SEED]),
        .commit_i(vault_takes_seed || ex_done_i),
        .result_o(seed)
    );
  end else begin : gen_no_seed
    localparam logic [31:0] Dead = 32'hc000_0000;
    assign seed = vault_takes_seed || ex_op_q[OP_SEED] ? Dead : '0;
    assign noise_ready_o = 1'b0;
    logic unused_noise;
    assign unused_noise = ^{noise_valid_i, noise_i};
  end

  // No word that the vault takes is ever shown to a program.
  localparam logic [31:0] SeedWaits = 32'h4000_0000;
  assign seed_result = !vault_takes_seed ? seed : ex_op_q[OP_SEED] ? SeedWaits : '0;

  // Which of these are read depends on the units.
  logic unused_operands, unused_links;
  assign unused_operands = ^{id_rs1_i, id_rs2_i, ex_op_q, ex_imm_q, ex_rs1_i, ex_rs2_i, ex_rd_i};
  assign unused_links = ^{
    clk_engine_i, wb_loaded_i, ex_loads_q, window_serves, lsu_addr_i, lsu_we_i, lsu_be_i, lsu_wdata_i
  };

endmodule
