"""The sizes of the units' state, and the places that follow from them."""

from dataclasses import asdict, dataclass


@dataclass(frozen=True)
class Geometry:
    """The fields are those of `geometry` in xfrodo.yaml, which explains them."""

    keccak_words: int
    trivium_words: int
    tile_slots: int
    tile_columns: int
    tile_fields: int
    tile_field_stride: int
    tile_run_words: int
    tile_noise_words: int
    tile_aes_words: int
    tile_seed_words: int
    tile_far_slots: int
    tile_slot_step: int

    def __post_init__(self) -> None:
        for name, number in asdict(self).items():
            if not isinstance(number, int) or number < 1:
                raise ValueError(f"{name} must be a positive whole number")
        if self.tile_seed_words > self.tile_columns:
            raise ValueError("tile_seed_words must fit in one slot of tile_columns words")
        if self.tile_state_words > self.tile_field_words:
            raise ValueError("tile_field_stride must leave two slots after tile_slots, for V and Z")
        if self.tile_slots % self.tile_slot_step:
            raise ValueError("tile_slots must be a multiple of tile_slot_step")
        if self.tile_run_words > self.keccak_words:
            raise ValueError("tile_run_words must not exceed keccak_words")

    @property
    def tile_vector_index(self) -> int:
        """Where V starts in X, which is also the size of the near slots."""
        return self.tile_slots * self.tile_columns

    @property
    def tile_seed_index(self) -> int:
        """Where Z starts in X."""
        return self.tile_vector_index + self.tile_columns

    @property
    def tile_state_words(self) -> int:
        """The size of X."""
        return self.tile_seed_index + self.tile_seed_words

    @property
    def tile_field_words(self) -> int:
        """From one field to the next in F. An index of X wraps here."""
        return self.tile_field_stride * self.tile_columns

    @property
    def tile_padding_word(self) -> int:
        """The word of K that ends a block of SHAKE128."""
        return self.tile_run_words - 1

    @property
    def tile_slot_bytes(self) -> int:
        return 4 * self.tile_columns

    @property
    def tile_memories(self) -> range:
        """The sizes that M can have, in bytes."""
        slot = self.tile_slot_bytes
        return range(
            self.tile_slots * slot, self.tile_far_slots * slot + 1, self.tile_slot_step * slot
        )

    @property
    def constants(self) -> dict[str, int]:
        """The fields and the properties above, by name."""
        derived = ("vector_index", "seed_index", "state_words", "field_words", "padding_word")
        return asdict(self) | {f"tile_{name}": getattr(self, f"tile_{name}") for name in derived}
