// Runs a program on a core's gates in 512 lanes, and counts the bits that flip in each cycle.
// scripts/frodov/leakage/scope.py makes the parcels, and reads the replies.
#include <algorithm>
#include <cstdlib>
#include <random>

#include "circuit.h"
#include "memories.h"

namespace frodov {
namespace {

constexpr unsigned kGroups = 4;

// Numbers of registers, but for the last, which is a slot.
struct Ports {
  uint32_t instr_req, instr_addr, instr_rvalid, instr_rdata;
  uint32_t data_req, data_we, data_be, data_addr, data_wdata, data_rvalid, data_rdata;
  uint32_t id_valid, is_decoding, pc_id, a0, noise;
};

struct Settings {
  uint32_t main;
  uint32_t last_function;  // The run ends as this returns, or if it is 0 with the program.
  uint32_t max_cycles, cycles_in_a_point;
  uint32_t parts;          // The one after the last is not counted.
  uint32_t used[kGroups];  // The lanes that count in each quarter.
  uint32_t noise_seed, is_noise_shared;
  uint32_t logs_while;  // A slot.
  uint32_t first_logged_cycle, last_logged_cycle;
};

// At address 0 stands for the first argument of the last function.
struct Area {
  uint32_t address, bytes;
};

struct Ended {
  const char *why;
  uint32_t value;
};

class Recorder {
 public:
  explicit Recorder(Link &link)
      : link_(link),
        ports_(link.records<Ports>("ports").at(0)),
        settings_(link.records<Settings>("settings").at(0)),
        logged_(link.records<uint32_t>("logged")),
        zeroed_(link.records<uint32_t>("zeroed")),
        circuit_(link),
        memories_(link.received("flash"), link.received("ram")),
        counts_(settings_.parts + 1),
        noise_(settings_.noise_seed),
        sums_(link.reply("sums")),
        pcs_(link.reply("pcs")),
        log_(link.reply("log")) {}

  void run() {
    Ended ended{"limit", 0};
    try {
      for (uint32_t cycle = 0; cycle < settings_.max_cycles; cycle++) step();
    } catch (const Ended &why) {
      ended = why;
    } catch (Diverged) {
      ended = {"diverged", 0};
    }
    if (recorded_ % settings_.cycles_in_a_point != 0) end_point();
    std::FILE *const outputs = link_.reply("outputs");
    for (const Area &area : link_.records<Area>("outputs")) {
      const std::string data = memories_.read(area.address ? area.address : argument_, area.bytes);
      std::fwrite(data.data(), 1, data.size(), outputs);
    }
    std::fprintf(link_.reply("report"),
                 "{\"stop\": \"%s\", \"value\": %u, \"pc\": %u, \"in_srams\": %zu}", ended.why,
                 ended.value, pc_, circuit_.bits_set_in_srams());
  }

 private:
  uint32_t number(uint32_t first, unsigned bits) { return number_in(circuit_.next(first), bits); }

  void set_bit(uint32_t number, bool bit) {
    const Lanes lanes = Lanes::all(bit);
    circuit_.set_next(number, &lanes, 1);
  }

  void step() {
    Lanes noise;
    for (unsigned i = 0; i < 4; i++) noise.low[i] = noise_(), noise.high[i] = noise_();
    if (settings_.is_noise_shared) noise = Lanes::all(noise.bit(0));
    circuit_.set_slots(ports_.noise, &noise, 1);

    if (circuit_.has_two_clocks()) {
      circuit_.evaluate();
      clock(true);
    }
    circuit_.evaluate();
    if (number(ports_.id_valid, 1) && number(ports_.is_decoding, 1))
      issue(number(ports_.pc_id, 32));
    serve_buses();
    clock(false);
    if (has_begun_ && ++recorded_ % settings_.cycles_in_a_point == 0) end_point();
  }

  void clock(bool only_fast) {
    const bool is_in_window = has_begun_ && settings_.first_logged_cycle <= recorded_ &&
                              recorded_ < settings_.last_logged_cycle;
    if (is_in_window && number_in(&circuit_.slot(settings_.logs_while), 1)) {
      for (const uint32_t slot : logged_) std::fwrite(&circuit_.slot(slot), sizeof(Lanes), 1, log_);
    }
    for (const uint32_t each : zeroed_) set_bit(each, false);
    circuit_.clock(only_fast, counts_);
  }

  void issue(uint32_t pc) {
    if (pc == settings_.main && !has_begun_) begin();
    if (pc == settings_.last_function && !call_) {
      call_ = pc_;
      argument_ = number(ports_.a0, 32);
    }
    pc_ = pc;
    if (call_ && (pc == call_ + 2 || pc == call_ + 4)) throw Ended{"exit", 0};
  }

  // The inputs come only now, so that start-up does not clear them.
  void begin() {
    has_begun_ = true;
    counts_.assign(counts_.size(), {});
    const char *data = link_.received("input_data").data();
    for (const Area &area : link_.records<Area>("inputs")) {
      memories_.write(area.address, area.bytes, data);
      data += size_t{kLanes} * area.bytes;
    }
  }

  void serve_buses() {
    const bool fetches = number(ports_.instr_req, 1), accesses = number(ports_.data_req, 1);
    set_bit(ports_.instr_rvalid, fetches);
    set_bit(ports_.data_rvalid, accesses);
    if (fetches)
      circuit_.set_next(ports_.instr_rdata, memories_.word(number(ports_.instr_addr, 32)).data(),
                        32);
    if (!accesses) return;

    const uint32_t address = number(ports_.data_addr, 32), bytes = number(ports_.data_be, 4);
    const bool writes = number(ports_.data_we, 1);
    if (!in_ram(address) && (writes || !in_flash(address))) {
      if (writes && address == DEVICE_BASE + DEVICE_CONSOLE) return;
      if (writes && address == DEVICE_BASE + DEVICE_EXIT)
        throw Ended{"exit", number(ports_.data_wdata, 32)};
      throw Ended{"device", address};
    }
    Memories::Word &word = memories_.word(address);
    circuit_.set_next(ports_.data_rdata, word.data(), 32);
    for (unsigned i = 0; writes && i < 32; i++) {
      if (bytes >> i / 8 & 1) word[i] = circuit_.next(ports_.data_wdata)[i];
    }
  }

  // For the total and then each part, for each group: the sum of the counts, and of their squares.
  void end_point() {
    Counts total{};
    for (uint32_t part = 0; part < settings_.parts; part++) {
      for (unsigned lane = 0; lane < kLanes; lane++) total[lane] += counts_[part][lane];
    }
    write_sums(total);
    for (uint32_t part = 0; part < settings_.parts; part++) write_sums(counts_[part]);
    counts_.assign(counts_.size(), {});
    std::fwrite(&pc_, sizeof pc_, 1, pcs_);
  }

  void write_sums(const Counts &counts) {
    uint64_t sums[kGroups][2] = {};
    for (unsigned group = 0; group < kGroups; group++) {
      const uint32_t *const first = &counts[group * kLanes / kGroups];
      for (unsigned i = 0; i < settings_.used[group]; i++) {
        sums[group][0] += first[i], sums[group][1] += uint64_t{first[i]} * first[i];
      }
    }
    std::fwrite(sums, sizeof sums, 1, sums_);
  }

  Link &link_;
  const Ports ports_;
  const Settings settings_;
  const std::vector<uint32_t> logged_, zeroed_;
  Circuit circuit_;
  Memories memories_;
  std::vector<Counts> counts_;
  std::mt19937_64 noise_;
  std::FILE *const sums_, *const pcs_, *const log_;
  bool has_begun_ = false;
  uint32_t recorded_ = 0, pc_ = 0, call_ = 0, argument_ = 0;
};

}  // namespace
}  // namespace frodov

int main(int argc, char **argv) {
  int socket = -1;
  if (argc != 2 || std::sscanf(argv[1], "--link=%d", &socket) != 1) return EXIT_FAILURE;
  frodov::Link link(socket);
  frodov::Recorder(link).run();
  link.send_replies();
}
