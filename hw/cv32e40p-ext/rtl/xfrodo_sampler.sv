// pq.frodo_*: two noise samples from 32 uniform bits.
module xfrodo_sampler
  import xfrodo_isa_pkg::*;
(
    input  ops_t        op_i,
    input  logic [31:0] uniform_i,
    output logic [31:0] result_o
);

  // Ascending. Nothing exceeds 32767, which pads the shorter tables.
  localparam int Steps = 12;
  typedef logic [14:0] thresholds_t[Steps];
  localparam thresholds_t Frodo640 = '{
      4643, 13363, 20579, 25843, 29227, 31145, 32103, 32525, 32689, 32745, 32762, 32766
  };
  localparam thresholds_t Frodo976 = '{
      5638, 15915, 23689, 28571, 31116, 32217, 32613, 32731, 32760, 32766, 32767, 32767
  };
  localparam thresholds_t Frodo1344 = '{
      9142, 23462, 30338, 32361, 32725, 32765, 32767, 32767, 32767, 32767, 32767, 32767
  };

  function automatic logic [15:0] noise(ops_t op, logic [15:0] uniform);
    logic [4:0] magnitude = '0;
    logic [14:0] threshold;
    for (int i = 0; i < Steps; i++) begin
      threshold = op[OP_PQ_FRODO_640] ? Frodo640[i] :
                  op[OP_PQ_FRODO_976] ? Frodo976[i] : Frodo1344[i];
      if (uniform[15:1] > threshold) magnitude = 5'(i + 1);
    end
    return 16'(signed'(uniform[0] ? -magnitude : magnitude));
  endfunction

  always_comb begin
    result_o = '0;
    if (op_i[OP_PQ_FRODO_640] || op_i[OP_PQ_FRODO_976] || op_i[OP_PQ_FRODO_1344]) begin
      result_o = {noise(op_i, uniform_i[31:16]), noise(op_i, uniform_i[15:0])};
    end
  end

endmodule
