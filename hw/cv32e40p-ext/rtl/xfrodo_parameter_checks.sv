// Stops a build whose parameters are out of range, by the names that cv32e40p_top gives them.
module xfrodo_parameter_checks
  import xfrodo_isa_pkg::*;
  import xfrodo_tile_pkg::*;
#(
    parameter units_t Units = '0,
    parameter int EngineClock = 1,
    parameter int KeccakRounds = 1,
    parameter int TileLanes = 16,
    parameter int TileMemory = NearSlots * SlotBytes,
    parameter logic [31:0] TileBase = '0,
    parameter int VaultLanes = 64,
    parameter int SamplesPerBit = 0
);

  if (EngineClock != 1 && EngineClock != 2) begin : gen_bad_clock
    $fatal(1, "XFRODO_ENGINE_CLOCK must be 1 or 2");
  end

  if (KeccakRounds != 1 && KeccakRounds != 2) begin : gen_bad_rounds
    $fatal(1, "XFRODO_KECCAK_ROUNDS must be 1 or 2");
  end

  if (TileLanes < 4 || TileLanes > 2 * Columns * SlotStep || 2 ** $clog2(TileLanes) != TileLanes)
  begin : gen_bad_lanes
    $fatal(1, "XFRODO_TILE_LANES must be 4, 8, 16, 32 or 64");
  end

  if (TileMemory < NearSlots * SlotBytes || TileMemory > FarSlots * SlotBytes ||
      TileMemory % (SlotStep * SlotBytes) != 0) begin : gen_bad_memory
    $fatal(1, "XFRODO_TILE_MEMORY must be 1792 to 131072, in steps of 128");
  end

  if (TileBase % 2 ** $clog2(TileMemory) != 0) begin : gen_bad_base
    $fatal(1, "XFRODO_TILE_BASE must be a multiple of a power of two that holds the memory");
  end

  if (!(VaultLanes inside {16, 32, 64})) begin : gen_bad_vault_lanes
    $fatal(1, "XFRODO_VAULT_LANES must be 16, 32 or 64");
  end

  if (|(Units & UNIT_VAULT) && (|(Units & UNIT_TILE) || EngineClock != 1)) begin : gen_bad_vault
    $fatal(1, "XFRODO_VAULT cannot go with the tile engine, or with an XFRODO_ENGINE_CLOCK of 2");
  end

  if (!(SamplesPerBit inside {0, 2, 4, 8, 16})) begin : gen_bad_entropy
    $fatal(1, "ZKR_SAMPLES_PER_BIT must be 0, 2, 4, 8 or 16");
  end

endmodule
