"""How much of a cycle each core's buses take in standard cells (`make synth`)."""

from tabulate import tabulate

from frodov.design import cores
from frodov.synth import asic, cell_library, sta

PORTS = (
    *("instr_req_o", "instr_addr_o", "instr_gnt_i", "instr_rvalid_i", "instr_rdata_i"),
    *("data_req_o", "data_addr_o", "data_we_o", "data_be_o", "data_wdata_o"),
    *("data_gnt_i", "data_rvalid_i", "data_rdata_i"),
)
CORES = (cores.STOCK, cores.PQ, cores.PQ_TILE, cores.PQ_WIDE)


def table() -> str:
    library = cell_library.load()
    times = [
        sta.at_ports(asic.netlist_of(c, library), f"core {c.label}", library, PORTS) for c in CORES
    ]
    rows = [[f"`{port}`", *(of_core[port] for of_core in times)] for port in PORTS]
    return tabulate(rows, ["Port", *(f"`{core.name}`" for core in CORES)], "pipe", ".1f")


if __name__ == "__main__":
    print(table())
