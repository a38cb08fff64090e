"""The faults that are planted in copies of the C library, by name. Each stands beside a check.

A fault names a function and a function that it calls, and no file, line or variable.
"""

import shutil
from functools import partial

from frodov.host import paths
from planting import plant, plant_at_calls


def call(function, callee, new):
    def edit(text):
        return plant_at_calls(text, function, callee, new) if function in text else text

    return edit


def tokens(word, old, new):
    """In the one file that has `word`."""
    return lambda text: plant(text, old, new) if word in text else text


in_keygen, in_encaps, in_decaps = (
    partial(call, f"kem_{op}") for op in ("keygen", "encaps", "decaps")
)
in_wiping = partial(call, "close_call")
in_leaving = partial(call, "wipe_stack_and_unlock")
NOTHING = "if (0) $call"


def counted(verdict, offset, bytes_):
    """Both counts get these bytes, whatever they are."""
    weight = f"weight_of({offset}, {bytes_})"
    return f"({verdict})->first_count += {weight}, ({verdict})->second_count += {weight}"


ALWAYS_EQUAL = f"if (0) {{ $call; }} {counted('$0', '$4', '$3')}"

FAULTS = {
    # Timing
    "early-exit compare": [
        call("verdict_compare", "count_if_equal", "(__builtin_memcmp($0, $1, $2) ? 0 : $2)")
    ],
    "branch on rejection": [
        call(
            "select_k",
            "verdict_select",
            'if ($3.first_count != weight_of(0, $4)) { __asm__ __volatile__("nop"); } $call',
        )
    ],
    "secret address": [in_keygen("key_put_start", "$call; (void)((volatile uint8_t *)$0)[$2[0]]")],
    "secret divisor": [
        in_encaps(
            "encrypt_for_any_key", "launder(~0u / ((uint32_t)$4[0] << $4[1] % 16 | 1)); $call"
        )
    ],
    "secret run length": [
        call(
            "ciphertext_decrypt",
            "decrypt_unmasked",
            "({ xfrodo_tile_dot((8 + (*$3 & 31)) << 8); (void)xfrodo_tile_read(0, 0); $call; })",
        )
    ],
    "multiplies by the compiler's routine": [call("multiply_some_rows", "times_sample", "$0 * $1")],
    # Wiping
    "workspace half wiped": [in_wiping("wipe", "wipe($0, $1 / 2)")],
    "Keccak unit not wiped": [in_wiping("keccak_clear", "(void)0")],
    "engine not wiped": [in_wiping("start_wiping_engine", NOTHING)],
    "far slots not wiped": [call("start_wiping_engine", "xfrodo_tile_clear_far", "(void)$0")],
    "frame neither noted nor written": [
        in_keygen("key_put_start", '__asm__("addi sp, sp, -1024; addi sp, sp, 1024"); $call')
    ],
    "stack not wiped": [in_leaving("wipe_stack_bytes", NOTHING)],
    "registers not wiped": [in_leaving("wipe_registers", NOTHING)],
    "stack wiped before the registers": [
        in_leaving("wipe_registers", "(void)0"),
        in_leaving("wipe_stack_bytes", "$call; wipe_registers()"),
    ],
    "frame written, not noted": [
        in_keygen(
            "key_put_start",
            '__asm__("addi sp, sp, -1024; sw sp, 0(sp); addi sp, sp, 1024"); $call',
        )
    ],
    "the noise is not noted": [
        call("lay_out_rows", "note_stack", NOTHING),
        call("noise_secret", "note_stack", NOTHING),
    ],
    "a loop that ends early is not noted": [call("is_cut_short", "note_stack", NOTHING)],
    "the rehearsal of a writer is not noted": [call("call_writer", "note_stack", NOTHING)],
    "handlers' frames not wiped": [
        tokens("define HANDLER_BYTES", "HANDLER_BYTES 192", "HANDLER_BYTES 0")
    ],
    "a callback gets the registers": [call("wipe_scratch_registers", "ZERO_REGISTERS", "(void)0")],
    # The owner
    "marks are not heeded": [call("is_sound", "are_units_marked", "0")],
    "an owner is not heeded": [call("open_call", "claim_units", "($call | 1)")],
    "a writer gets what is disturbed": [call("stream_to_sink", "is_sound", "!has_failed($0)")],
    "a hash is not made again": [call("has_run_on_unit", "xfrodo_marks", "0")],
    # Memory
    "wipes past the workspace": [in_wiping("wipe", "wipe($0, $1 + 1)")],
    "output as scratch": [
        call("close_call", "copy_bytes", "({ *(volatile uint8_t *)$0 = 1; $call; })")
    ],
    "input written": [
        in_encaps("encrypt_for_any_key", "copy_bytes((uint8_t *)$3.bytes, $3.bytes, 8); $call")
    ],
    "static data": [in_keygen("schedule_keygen", "static volatile char s[40]; (void)s[3]; $call")],
    # Values
    "compare skips a byte": [
        call(
            "output_row",
            "verdict_compare",
            f"verdict_compare($0, $1, $2, $3 - 1, $4), {counted('$0', '$4 + $3 - 1', '1')}",
        )
    ],
    "engine's compare skips a word": [
        call(
            "pack_slots",
            "unpack_and_match_row",
            "({ unpack_and_match_row($0, $1 + GROUP_BYTES, $2 + 4 * NBAR, $3 - 4); "
            "xfrodo_tile_write_v(xfrodo_tile_read(0, XFRODO_TILE_VECTOR_INDEX) + 4, 0); })",
        )
    ],
    "tie rounds down": [call("decode", "decode_entry", "decode_entry($0 - 1)")],
    "wrong threshold": [tokens("13363", "13363", "13263")],
    "wrong selector": [tokens("pq.mac2.b,", ".Lbyte%4", ".Lbyte%2")],
    "always rejects": [
        call("select_k", "verdict_select", "verdict_select($0, $1, $2, $3, $4 + 1)")
    ],
    "signed overflow": [
        call("multiply_four_columns", "times_entry", "(uint32_t)((uint16_t)$0 * (int)$1)")
    ],
    "native load": [call("noise_start", "load_word", "*(const uint32_t *)(const void *)$0")],
    # Comparisons that are left out
    "nothing is encrypted again": [call("ciphertext_compare", "schedule_decaps", NOTHING)],
    "blocks compare nothing": [call("output_row", "verdict_compare", NOTHING)],
    "blocks leave C out": [call("encrypt_in_blocks", "put_c2_in_blocks", NOTHING)],
    "the engine compares nothing": [call("pack_slots", "mask_if_matched", "0 * $call")],
    "the engine leaves C out": [call("put_c", "pack_slots", NOTHING)],
    "the engine leaves B' out": [call("put_stripe", "pack_slots", NOTHING)],
    "one pass leaves C out": [call("one_pass_compare", "one_pass_compare_c", NOTHING)],
    "one pass leaves B' out": [call("one_pass_compare", "verdict_compare", NOTHING)],
    "one pass makes no B''": [call("one_pass_compare", "schedule_decaps", NOTHING)],
    # Inputs in pieces, and the hook
    "C is not checked": [call("one_pass_compare_c", "verdict_compare", ALWAYS_EQUAL)],
    "B' is not checked": [call("one_pass_compare", "verdict_compare", ALWAYS_EQUAL)],
    "stops once C differs": [
        call("one_pass_compare", "schedule_decaps", "if (v.first_count) $call")
    ],
    "chains are sums of hashes": [
        call("chain_finish", "shake_absorb", "shake_absorb($0, $1, $2, 0)"),
        call(
            "chain_finish",
            "shake_squeeze",
            "for (unsigned i = 0; i < $3 / 4; i++) chain->words[i] ^= KECCAK_READ($0, i, 0)",
        ),
    ],
    "the reading is not checked": [call("reading_check", "are_equal", "($call | 1)")],
    "abandoned output stays": [call("zero_if_given", "zero_bytes", "(void)$1")],
    "a step is too long": [tokens("#define ROWS_IN_A_STEP", "FRODO_IF(USES_WIDE, 16, 32)", "N")],
    # Checks, and the hashes
    "pkh is not checked": [call("long_key_is_whole", "count_if_equal", "(0 ? $call : $2)")],
    "stops at a bad entry": [call("long_key_is_whole", "launder", "$0; if (wrong) break")],
    "a hash leaves its stack": [
        tokens("define LEAVING_NOTHING", "wipe_stack_bytes(stack_bytes)", "(void)stack_bytes")
    ],
    "a hash in C is wrong": [call("run_in_c", "load_word", "($call + 1)")],
    "KMAC ignores its key": [
        call("start_kmac", "absorb_label_and_key", "absorb_label_and_key($0, $1, $2, 0, $4, $5)")
    ],
    "the generator forgets C": [
        call("drbg_add_output", "add_to_number", "if ($1 != drbg->c) $call")
    ],
    "B' always matches": [
        call(
            "put_c1_in_blocks",
            "put_held_row",
            "if (ct->kind == TO_COMPARISON) "
            + counted("&ct->verdict", "$3 + PACKED_BYTES(2 * $5)", "bytes_completed($5, $6)")
            + "; else $call",
        )
    ],
    # Countermeasures against glitches
    "the permutation's frame is not checked": [
        call("permute_in_c", "trap_without_a_frame", NOTHING)
    ],
    "the tally is not heeded": [tokens("define REHEARSED", "(m)->tally != FRAME_ADDRESS", "0")],
    "one count decides": [
        tokens("void verdict_select", "v.second_count - weight_of(0, all_bytes)", "0")
    ],
    "the verdict stays in the registers": [call("verdict_select", "wipe_registers", NOTHING)],
    "the verdict is in a register at the branch": [
        call("replace_unless_zero", "wipe_scratch_registers", "launder(0u - difference)")
    ],
    "the result's copy is not checked": [call("close_call", "has_failed", "($call || 1)")],
    "the two keys are not compared": [call("fail_unless_equal", "made_public", "($call | 1)")],
    "the seal is not asked for": [tokens("int unsealed", "mask_if_zero(bits)", "0")],
    "the random source's zero stays": [
        call("call_random_source", "leave_an_error_behind", NOTHING)
    ],
    # Masking
    "the shares of a key follow each other": [
        call(
            "vault_put_shares",
            "vault_put",
            "$call; if (mask) (void)launder(load_word(first) ^ load_word(mask))",
        )
    ],
    "mask ignores the coins": [call("decrypt_masked", "shake_start", "shake_start($0, $1, 0)")],
    "S stays in the load unit": [call("share_piece", "forget_s", "wipe_registers()")],
    "one share is decoded": [
        call(
            "decrypt_message",
            "decode",
            "({ undecoded m = $1; decode($0, (undecoded){m.minuend, m.minuend}); })",
        )
    ],
}


def planted(name, library=paths.LIBRARY):
    """The new text of each file that the fault changes, by its path in the library."""
    files = sorted(file for file in (library / "src").rglob("*") if file.is_file())
    texts, changed = {file.relative_to(library): file.read_text() for file in files}, {}
    for edit in FAULTS[name]:
        edited = {file: new for file, text in texts.items() if (new := edit(text)) != text}
        # The vault's back end has the names of the other one, which is the one that is meant.
        edited = {file: new for file, new in edited.items() if "vault" not in file.parts} or edited
        assert len(edited) == 1, f"the fault {name!r} must apply to one file, not {list(edited)}"
        texts |= edited
        changed |= edited
    return changed


def faulty_library(folder, name):
    """A copy of the library with one planted fault."""
    copy = shutil.copytree(paths.LIBRARY, folder / "frodo", ignore=shutil.ignore_patterns("build"))
    for file, text in planted(name).items():
        (copy / file).write_text(text)
    return copy
