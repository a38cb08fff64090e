// pq.frodo_*: two noise samples from 32 uniform bits.
module xfrodo_sampler
  import xfrodo_isa_pkg::*;
  import xfrodo_noise_pkg::*;
(
    input  ops_t        op_i,
    input  logic [31:0] uniform_i,
    output logic [31:0] result_o
);

  // The thresholds that are exceeded come first, and each changes the bits in which the next count
  // differs. That is much faster than counting them and negating the count.
  function automatic logic [15:0] noise(ops_t op, logic [15:0] uniform);
    logic [4:0][Steps-1:0] up, down;
    logic [4:0] value;
    logic [14:0] threshold;
    for (int i = 0; i < Steps; i++) begin
      threshold = op[OP_PQ_FRODO_640] ? Frodo640[i] :
                  op[OP_PQ_FRODO_976] ? Frodo976[i] : Frodo1344[i];
      for (int j = 0; j < 5; j++) begin
        up[j][i]   = uniform[15:1] > threshold && 1'((i ^ (i + 1)) >> j);
        down[j][i] = uniform[15:1] > threshold && 1'((-i ^ (-i - 1)) >> j);
      end
    end
    for (int j = 0; j < 5; j++) value[j] = uniform[0] ? ^down[j] : ^up[j];
    return 16'(signed'(value));
  endfunction

  always_comb begin
    result_o = '0;
    if (op_i[OP_PQ_FRODO_640] || op_i[OP_PQ_FRODO_976] || op_i[OP_PQ_FRODO_1344]) begin
      result_o = {noise(op_i, uniform_i[31:16]), noise(op_i, uniform_i[15:0])};
    end
  end

endmodule
