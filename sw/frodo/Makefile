# Builds $(BUILD)/libfrodo.a, with make and a C99 compiler alone.
#
#   make
#   make CC=riscv64-unknown-elf-gcc CORE=pq SCHEMES=frodokem976shake \
#        CFLAGS="-O2 -march=rv32imc -mabi=ilp32 --specs=picolibc.specs" \
#        OPTIONS="-DFRODO_STRATEGY=buffered"

SCHEMES ?= $(foreach e,frodokem efrodokem,$(foreach n,640 976 1344,$(e)$(n)shake $(e)$(n)aes))
CORE ?= stock
OPTIONS ?=
BUILD ?= build
CFLAGS ?= -O2
HOST_CC ?= cc

UNITS_stock :=
UNITS_pq := KECCAK MAC SAMPLER ZKNE
UNITS_pq-tile := $(UNITS_pq) TILE
UNITS_pq-wide := $(UNITS_pq-tile) AES
UNITS_pq-vault := $(UNITS_pq) VAULT
MEMORY_pq-wide := $(if $(findstring FRODO_TILE_MEMORY,$(OPTIONS)),,-DFRODO_TILE_MEMORY=21632)
ifeq ($(origin UNITS_$(CORE)),undefined)
$(error CORE must be stock, pq, pq-tile, pq-wide or pq-vault)
endif

# Callers need these too, since the workspace sizes depend on them. `make flags` prints them.
FRODO_FLAGS := $(strip $(UNITS_$(CORE):%=-DFRODO_USE_%=1) $(MEMORY_$(CORE))) $(OPTIONS)
COMPILE = $(CC) -std=c99 -Wall -Wextra -ffunction-sections -fdata-sections $(CFLAGS) $(FRODO_FLAGS)
DEPENDENCIES := $(wildcard include/* isa/* src/*/*.* src/*/*/*.*) $(BUILD)/command
OBJECTS := $(foreach s,$(SCHEMES),$(BUILD)/$(s).o $(BUILD)/$(s)_kernels.o $(BUILD)/$(s)_randombytes.o)
WITH_MASTER := $(filter %rotated %fixed,$(SCHEMES))
MASTER_SIZES := $(sort $(subst fixed,,$(subst rotated,,$(subst frodokem,,$(WITH_MASTER)))))
MASTERS := $(MASTER_SIZES:%=$(BUILD)/master_%.o)
OBJECTS += $(MASTERS) $(BUILD)/frodo_hash.o $(BUILD)/frodo_lookup.o

$(BUILD)/libfrodo.a: $(OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/frodo_hash.o: frodo_hash.c $(DEPENDENCIES)
	$(COMPILE) -c $< -o $@

$(BUILD)/frodo_lookup.o: frodo_lookup.c $(DEPENDENCIES)
	$(COMPILE) '-DFRODO_LINKED_SCHEMES=$(foreach s,$(SCHEMES),ROW($(s)))' -c $< -o $@

$(BUILD)/%_kernels.o: frodo_kernels.S $(DEPENDENCIES)
	$(COMPILE) -Wno-variadic-macros -DFRODO_SCHEME=$* -c $< -o $@

$(BUILD)/%_randombytes.o: frodo_randombytes.c $(DEPENDENCIES)
	$(COMPILE) -DFRODO_SCHEME=$* -c $< -o $@

$(BUILD)/%.o: frodo.c $(DEPENDENCIES)
	$(COMPILE) -DFRODO_SCHEME=$* -c $< -o $@

$(BUILD)/make_master: master/make_master.c $(DEPENDENCIES)
	$(HOST_CC) -O1 $< -o $@

$(MASTERS): $(BUILD)/master_%.o: $(BUILD)/make_master
	$< $* $(@:.o=.c)
	$(COMPILE) -c $(@:.o=.c) -o $@
	rm $(@:.o=.c)

# Changes when the options do, so that no stale object is kept.
$(BUILD)/command: FORCE
	@mkdir -p $(BUILD)
	@echo '$(COMPILE) $(SCHEMES)' | cmp -s - $@ || echo '$(COMPILE) $(SCHEMES)' > $@

flags:
	@echo $(FRODO_FLAGS)

clean:
	rm -f $(OBJECTS) $(BUILD)/libfrodo.a $(BUILD)/make_master $(BUILD)/command

.PHONY: flags clean FORCE
