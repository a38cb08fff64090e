# Builds $(BUILD)/libfrodo.a, with make and a C99 compiler alone.
#
#   make
#   make CC=riscv64-unknown-elf-gcc CFLAGS="-O2 -march=rv32imc -mabi=ilp32" CORE=pq \
#        SCHEMES=frodokem976shake OPTIONS="-DFRODO_STRATEGY=buffered"

SCHEMES ?= $(foreach e,frodokem efrodokem,$(foreach n,640 976 1344,$(e)$(n)shake $(e)$(n)aes))
CORE ?= stock
OPTIONS ?=
BUILD ?= build
CFLAGS ?= -O2

UNITS_stock :=
UNITS_pq := KECCAK MAC SAMPLER ZKNE
ifeq ($(origin UNITS_$(CORE)),undefined)
$(error CORE must be stock or pq)
endif

# Callers need these too, since the workspace sizes depend on them.
FRODO_FLAGS := $(UNITS_$(CORE):%=-DFRODO_USE_%=1) $(OPTIONS)
COMPILE = $(CC) -std=c99 -Wall -Wextra -ffunction-sections -fdata-sections $(CFLAGS) $(FRODO_FLAGS)
DEPENDENCIES := $(wildcard include/* isa/* src/*) $(BUILD)/command
OBJECTS := $(foreach s,$(SCHEMES),$(BUILD)/$(s).o $(BUILD)/$(s)_kernels.o $(BUILD)/$(s)_randombytes.o)

$(BUILD)/libfrodo.a: $(OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/%_kernels.o: frodo_kernels.S $(DEPENDENCIES)
	$(COMPILE) -Wno-variadic-macros -DFRODO_SCHEME=$* -c $< -o $@

$(BUILD)/%_randombytes.o: frodo_randombytes.c $(DEPENDENCIES)
	$(COMPILE) -DFRODO_SCHEME=$* -c $< -o $@

$(BUILD)/%.o: frodo.c $(DEPENDENCIES)
	$(COMPILE) -DFRODO_SCHEME=$* -c $< -o $@

# Changes when the options do, so that no stale object is kept.
$(BUILD)/command: FORCE
	@mkdir -p $(BUILD)
	@echo '$(COMPILE) $(SCHEMES)' | cmp -s - $@ || echo '$(COMPILE) $(SCHEMES)' > $@

clean:
	rm -f $(OBJECTS) $(BUILD)/libfrodo.a $(BUILD)/command

.PHONY: clean FORCE
