// Sends the host's input to the UART, a byte each time that the program finds none there.
#pragma once

#include "Vfrodov_system.h"
#include "host.h"

namespace frodov {

class Terminal {
 public:
  // Looks at the cycle that has ended, and sets the line for the next.
  void drive(Vfrodov_system &model) {
    if (model.wants_input_o && bits_ == 0) {
      const uint32_t input = next_input();
      const bool stop_bit = input != DEVICE_INPUT_END;
      bits_ = (input & 0xff) << 1 | stop_bit << 9 | kPause << 10;
    }
    model.uart_rx_i = bits_ == 0 || (bits_ & 1);
    bits_ >>= 1;
  }

 private:
  // The line rests until the byte is in the UART's queue, or the program would ask for it twice.
  static constexpr uint32_t kPause = 0xf;

  uint32_t bits_ = 0;
};

}  // namespace frodov
