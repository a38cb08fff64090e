// Runs flash.hex on the SoC's netlist. It prints each byte that the UART sends, and how the run ends.
module netlist_bench;
  reg clk = 0, clk_engine = 1, rst_n = 1;
  reg [7:0] received;
  wire tx, loading, ended, failed;
  integer i;

  frodov_soc dut (
      .clk_i(clk),
      .clk_engine_i(clk_engine),
      .rst_ni(rst_n),
      .uart_rx_i(1'b1),
      .uart_tx_o(tx),
      .external_irq_i(1'b0),
      .debug_req_i(1'b0),
      .noise_valid_i(1'b0),
      .noise_i(1'b0),
      .hold_gnt_i(2'b00),
      .hold_rvalid_i(2'b00),
      .loading_o(loading),
      .ended_o(ended),
      .failed_o(failed)
  );

  always #10 clk = !clk;
  always #5 clk_engine = !clk_engine;

  initial begin
    $readmemh("flash.hex", dut.\u_flash.words_q , 0, 1023);
    #1 rst_n = 0;
    #40 rst_n = 1;
    repeat (5000) begin
      @(negedge clk);
      if (^{tx, loading, ended, failed} === 1'bx) begin
        $display("an output is X");
        $finish;
      end
      if (ended) begin
        $display("%0s", failed ? "failed" : "ended");
        $finish;
      end
    end
    $display("hangs");
    $finish;
  end

  always @(negedge clk) begin
    if (rst_n && tx === 1'b0) begin
      for (i = 0; i < 8; i = i + 1) @(negedge clk) received[i] = tx;
      $display("byte %h", received);
    end
  end
endmodule
