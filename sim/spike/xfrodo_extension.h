// Xfrodo as a Spike extension.
#pragma once

#include <riscv/extension.h>

#include "machine.h"
#include "owner_model.h"
#include "tile_model.h"
#include "trivium_model.h"
#include "vault_model.h"
#include "xfrodo_model.h"

namespace xfrodo {

class Extension : public extension_t {
 public:
  // `units` is as in the CSR. Spike's own Zkne serves for that unit.
  Extension(uint32_t units, uint32_t tile_memory, const frodov::Noise &noise)
      : tile(tile_memory, units & kUnitAes),
        ownership(units, tile_memory > 4 * kTileVectorIndex),
        entropy(noise),
        vault(keccak, entropy),
        units_(units) {}

  const char *name() const override { return "frodo"; }
  std::vector<insn_desc_t> get_instructions(const processor_t &) override;
  std::vector<disasm_insn_t *> get_disasms(const processor_t *) override { return {}; }
  std::vector<csr_t_p> get_csrs(processor_t &processor) const override;
  void reset(processor_t &processor) override;

  KeccakState keccak;
  TileEngine tile;
  Trivium trivium;
  Ownership ownership;
  mutable EntropySource entropy;
  Vault vault;

 private:
  uint32_t units_;
};

}  // namespace xfrodo
