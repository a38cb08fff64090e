// Writes all signals to waves.fst for a window of cycles. In an ordinary build, it does nothing.
#pragma once

#include "Vfrodov_system.h"
#include "machine.h"

#ifdef FRODOV_WAVES
#include <verilated_fst_c.h>
#endif

namespace frodov {

#ifdef FRODOV_WAVES

class Waves {
 public:
  Waves(Vfrodov_system &model, Window window) : window_(window) {
    model.contextp()->traceEverOn(true);
    model.trace(&file_, kAllLevels);
    file_.set_time_unit("1ns");
    file_.set_time_resolution("1ns");
    file_.open("waves.fst");
  }
  ~Waves() { file_.close(); }

  // The rising edge that ends cycle n is at n periods. Reset is cycle 0, and is left out.
  void sample(uint64_t cycle, unsigned quarter) {
    if (cycle != 0 && window_.holds(cycle))
      file_.dump((cycle - 1) * kPeriod + quarter * kPeriod / 4);
  }

 private:
  static constexpr int kAllLevels = 99;
  static constexpr uint64_t kPeriod = 10;

  Window window_;
  VerilatedFstC file_;
};

#else

struct Waves {
  Waves(Vfrodov_system &, Window) {}
  void sample(uint64_t, unsigned) {}
};

#endif

}  // namespace frodov
