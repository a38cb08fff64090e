#include "hook.h"

#include "units.h"

#if FRODO_HOOKED

INTERNAL int goes_on(machine *m) {
  if (is_cut_short(m)) return 0;
  wipe_registers();
  prepare_for_callbacks(m);
  leave_units();
  const int abandons = FRODO_HOOK(address_kept_in(m->hook_user).writable);
  enter_units();
  if (abandons) fail(m, FRODO_ERROR_ABANDONED);
  return !abandons;
}

#endif
