// Runs memory images on a machine. frodov sends and receives these parcels over --link:
//
//   flash, ram   the images; ram comes back with its final content
//   functions    if sent, the functions' addresses: report a call tree
//   patterns     if sent, classes of instructions: report lock step's coverage
//   secret       if sent, 1 for each byte of RAM that is secret, before and afterwards
//   target       with --gdb-socket, the registers that GDB is offered
//   copied       with --gdb-socket, the code that start-up copies to RAM
//   census       if sent, the PC at which to begin and a seed; with `attacked`, it has `spans` and
//                `executions` come back, as fault_census.h tells
//   faults       if sent, the run is forked as fault_runs.h tells
//   stores       comes back with --log-stores-from
//   trace        comes back with --trace, from --first-cycle to --last-cycle
//   report       comes back: how the run ended, in JSON
//
// A model that was built for it writes the file waves.fst, for the same cycles as the trace.
#include <getopt.h>
#include <sys/resource.h>

#include <cinttypes>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <optional>

#include "call_tree.h"
#include "fault_census.h"
#include "fault_runs.h"
#include "gdb_server.h"
#include "link.h"
#include "memory_map.h"
#include "observers.h"
#include "taint.h"

namespace frodov {
namespace {

struct Options {
  MachineOptions machine;
  uint64_t max_cycles = UINT64_MAX;
  std::optional<uint32_t> log_stores_from;
  int link = -1;
  std::optional<int> gdb_socket;
  bool digest = false, trace = false;
};

Options parse(int argc, char **argv) {
  static const option kOptions[] = {
      {"units", required_argument, nullptr, 'u'},
      {"tile-memory", required_argument, nullptr, 'M'},
      {"wait-states", required_argument, nullptr, 'w'},
      {"flash-wait-states", required_argument, nullptr, 'f'},
      {"max-cycles", required_argument, nullptr, 'm'},
      {"log-stores-from", required_argument, nullptr, 'l'},
      {"bursts", no_argument, nullptr, 'b'},
      {"digest", no_argument, nullptr, 'd'},
      {"trace", no_argument, nullptr, 't'},
      {"first-cycle", required_argument, nullptr, 'F'},
      {"last-cycle", required_argument, nullptr, 'L'},
      {"seed", required_argument, nullptr, 'r'},
      {"stalls", no_argument, nullptr, 's'},
      {"interrupts", no_argument, nullptr, 'i'},
      {"debug-requests", no_argument, nullptr, 'g'},
      {"noise", required_argument, nullptr, 'n'},
      {"noise-seed", required_argument, nullptr, 'N'},
      {"tohost", required_argument, nullptr, 'h'},
      {"gdb-socket", required_argument, nullptr, 'G'},
      {"link", required_argument, nullptr, 'k'},
      {},
  };
  Options options;
  for (int letter; (letter = getopt_long(argc, argv, "", kOptions, nullptr)) != -1;) {
    const uint64_t number = optarg ? std::strtoull(optarg, nullptr, 0) : 0;
    if (letter == 'u') options.machine.units = number;
    if (letter == 'M') options.machine.tile_memory = number;
    if (letter == 'w') options.machine.wait_states = number;
    if (letter == 'f') options.machine.flash_wait_states = number;
    if (letter == 'b') options.machine.bursts = true;
    if (letter == 'm') options.max_cycles = number;
    if (letter == 'l') options.log_stores_from = number;
    if (letter == 'd') options.digest = true;
    if (letter == 't') options.trace = true;
    if (letter == 'F') options.machine.window.first = number;
    if (letter == 'L') options.machine.window.last = number;
    if (letter == 'r') options.machine.hostility.seed = number;
    if (letter == 's') options.machine.hostility.stalls = true;
    if (letter == 'i') options.machine.hostility.interrupts = true;
    if (letter == 'g') options.machine.hostility.debug_requests = true;
    if (letter == 'n') options.machine.noise.kind = NoiseKind(number);
    if (letter == 'N') options.machine.noise.seed = number;
    if (letter == 'h') options.machine.tohost = number;
    if (letter == 'G') options.gdb_socket = number;
    if (letter == 'k') options.link = number;
    if (letter == '?') std::exit(EXIT_FAILURE);
  }
  return options;
}

void load(const std::string &image, uint8_t *memory, size_t bytes) {
  std::memset(memory, 0, bytes);
  image.copy(reinterpret_cast<char *>(memory), bytes);
}

const char *name_of(StopKind kind) {
  static const char *const kNames[] = {"running",  "exit",       "trap",   "bad_fetch",
                                       "bad_load", "bad_store",  "spin",   "asleep",
                                       "limit",    "difference", "halted", "host_call"};
  return kNames[static_cast<int>(kind)];
}

void run(Options options) {
  Link link(options.link);
  if (link.has("patterns")) options.machine.coverage_patterns = link.received("patterns").c_str();
  const std::unique_ptr<Machine> machine(make_machine(options.machine));
  load(link.received("flash"), machine->flash(), FLASH_BYTES);
  load(link.received("ram"), machine->ram(), RAM_BYTES);

  ObserverList observers;
  std::optional<CallTree> call_tree;
  if (link.has("functions")) {
    const std::vector<uint32_t> functions = link.records<uint32_t>("functions");
    observers.add(&call_tree.emplace(CallTree({functions.begin(), functions.end()})));
  }
  TraceDigest digest;
  if (options.digest) observers.add(&digest);
  std::optional<StoreLog> store_log;
  if (options.log_stores_from) {
    observers.add(&store_log.emplace(link.reply("stores"), *options.log_stores_from));
  }
  std::optional<InstructionLog> trace;
  if (options.trace) {
    observers.add(&trace.emplace(link.reply("trace"), options.machine.window, *machine));
  }
  std::optional<Taint> taint;
  if (link.has("secret")) {
    observers.add(&taint.emplace());
    load(link.received("secret"), taint->ram(), RAM_BYTES);
  }
  std::optional<FaultCensus> census;
  if (link.has("census")) {
    const std::vector<uint64_t> asked = link.records<uint64_t>("census");
    observers.add(&census.emplace(link.received("attacked"), asked.at(0), asked.at(1)));
  }

  const Stop stop =
      link.has("faults") ? run_faults(*machine, link, options.max_cycles)
      : options.gdb_socket
          ? serve_gdb(*machine, *options.gdb_socket, link, options.max_cycles)
          : machine->run(options.max_cycles, observers.empty() ? nullptr : &observers);

  std::fwrite(machine->ram(), 1, RAM_BYTES, link.reply("ram"));
  if (census) census->write(link.reply("spans"), link.reply("executions"));
  std::FILE *report = link.reply("report");
  std::fprintf(report,
               "{\"stop\": \"%s\", \"pc\": %" PRIu32 ", \"value\": %" PRIu32 ", \"sp\": %" PRIu32
               ", \"cycles\": %" PRIu64 ", \"digest\": %" PRIu64,
               name_of(stop.kind), stop.pc, stop.value, stop.sp, machine->cycles(), digest.value());
  std::fprintf(report, ", \"asked_mtvec\": %" PRIu32, machine->asked_mtvec());
  machine->write_report(report);
  if (call_tree) {
    std::fputs(", \"call_tree\": ", report);
    call_tree->write_json(report);
  }
  if (taint) {
    std::fwrite(taint->ram(), 1, RAM_BYTES, link.reply("secret"));
    std::fputs(", \"leaks\": ", report);
    taint->write_json(report);
  }
  std::fputs("}\n", report);
  link.send_replies();
}

}  // namespace
}  // namespace frodov

int main(int argc, char **argv) {
  const rlimit no_core_file{};  // It would hold the keys.
  setrlimit(RLIMIT_CORE, &no_core_file);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  frodov::run(frodov::parse(argc, argv));
}
