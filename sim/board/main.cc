// Drives a board's top level through its pins alone, as a PC on its serial port would.
//
//   argument the core's XFRODO_ENGINE_CLOCK
//   input    any number of: a Request, and the bytes to send
//   output   for each: a Reply, and the bytes that arrived
#include <cstdio>
#include <string>

#include "Vfrodov_ulx3s.h"

namespace frodov {
namespace {

struct Request {
  uint32_t presses_reset;
  uint32_t millicycles_per_bit;  // The PC's clock is not the board's.
  uint32_t bytes_to_send, bytes_to_await, most_cycles;
};

struct Reply {
  uint32_t leds, bytes;
};

class Board {
 public:
  explicit Board(unsigned engine_clock) : engine_clock_(engine_clock) { model_.uart_rx_i = 1; }
  ~Board() { model_.final(); }

  uint32_t leds() const { return model_.leds_o; }

  // A simulator's registers need an edge of the reset, so the button is up at first.
  void press_reset() {
    for (const bool is_pressed : {false, true, false}) {
      model_.reset_button_i = is_pressed;
      for (int i = 0; i < 3; i++) clock();
    }
    start_bit_at_ = 0;
  }

  std::string talk(const std::string &sent, const Request &request) {
    std::string received;
    const uint64_t bit_time = request.millicycles_per_bit, start = now_;
    for (uint32_t cycle = 0; cycle < request.most_cycles; cycle++) {
      const uint64_t bit = (now_ - start) / bit_time;
      const bool is_sending = bit / kFrameBits < sent.size();
      if (!is_sending && received.size() >= request.bytes_to_await) break;
      const unsigned frame = is_sending ? uint8_t(sent[bit / kFrameBits]) << 1 | 1 << 9 : ~0u;
      model_.uart_rx_i = frame >> bit % kFrameBits & 1;
      clock();
      listen(bit_time, received);
    }
    return received;
  }

 private:
  static constexpr unsigned kFrameBits = 10;

  void clock() {
    for (unsigned edge = 0; edge < 2 * engine_clock_; edge++) {
      model_.clk_25mhz_i = edge % 2;
      model_.eval();
    }
    now_ += 1000;
  }

  // Samples each bit in its middle. A byte without a stop bit is dropped.
  void listen(uint64_t bit_time, std::string &received) {
    if (!start_bit_at_) {
      if (!model_.uart_tx_o) start_bit_at_ = now_, bits_ = frame_ = 0;
    } else if (now_ >= start_bit_at_ + bits_ * bit_time + bit_time / 2) {
      frame_ |= model_.uart_tx_o << bits_;
      if (++bits_ < kFrameBits) return;
      if (model_.uart_tx_o) received += char(frame_ >> 1);
      start_bit_at_ = 0;
    }
  }

  unsigned engine_clock_;
  VerilatedContext context_;
  // Nothing may depend on what memories and registers hold at first.
  Vfrodov_ulx3s model_{(context_.randReset(2), context_.randSeed(1), &context_)};
  uint64_t now_ = 0, start_bit_at_ = 0;
  unsigned bits_ = 0, frame_ = 0;
};

}  // namespace
}  // namespace frodov

int main(int argc, char **argv) {
  if (argc != 2) return 1;
  frodov::Board board(std::stoul(argv[1]));
  for (frodov::Request request; std::fread(&request, sizeof request, 1, stdin);) {
    std::string sent(request.bytes_to_send, 0);
    if (std::fread(sent.data(), 1, sent.size(), stdin) != sent.size()) return 1;
    if (request.presses_reset) board.press_reset();
    const std::string received = board.talk(sent, request);
    const frodov::Reply reply{board.leds(), static_cast<uint32_t>(received.size())};
    std::fwrite(&reply, sizeof reply, 1, stdout);
    std::fwrite(received.data(), 1, received.size(), stdout);
    std::fflush(stdout);
  }
}
