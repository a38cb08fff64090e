"""What a core costs on an FPGA: its area and its clock."""
