// Feeds samples.txt to xfrodo_seed, with gaps, and prints each word and the sample at which it dies.
module seed_bench #(
    parameter int SamplesPerBit = 2
);
  logic clk = 0, rst_n = 1, ready, valid = 0, sample = 0, commit = 0;
  logic [31:0] result;
  int file, next, taken = 0;

  xfrodo_seed #(SamplesPerBit) dut (
      .clk_i(clk),
      .rst_ni(rst_n),
      .noise_ready_o(ready),
      .noise_valid_i(valid),
      .noise_i(sample),
      .reads_i(1'b1),
      .commit_i(commit),
      .result_o(result)
  );

  initial begin
    file = $fopen("samples.txt", "r");
    #1 rst_n = 0;
    #1 rst_n = 1;
    next = $fgetc(file);
    while (next >= 0 && result[31:30] != 2'b11) begin
      {valid, commit} = 2'($urandom);
      sample = valid ? next[0] : 1'($urandom);
      #1;
      if (commit && result[31:30] == 2'b10) $display("word %0d", result[15:0]);
      else if (result[31:30] != 2'b10 && result[29:0] != '0) $display("a word that is not ready");
      if (valid && ready) begin
        taken++;
        next = $fgetc(file);
      end
      clk = 1;
      #1 clk = 0;
    end
    repeat (5000) begin
      {valid, commit, sample} = {result[31:30] == 2'b11, 1'b1, 1'($urandom)};
      #1 clk = result[31:30] == 2'b11;
      #1 clk = 0;
    end
    if (result == 32'hc000_0000) $display("dead %0d", taken);
    $finish;
  end
endmodule
