// Prints SHAKE128's first two blocks for the 168 padded bytes in block.hex, on random shares.
module vault_keccak_bench;

  logic clk = 0, rst_n = 1, clear = 0, permute = 0, turn = 0, busy;
  logic [4:0] lane = 0;
  logic [1:0][7:0] given = 0, taken;
  logic [199:0] fresh = 0;
  logic [7:0] block[168];

  xfrodo_vault_keccak u_keccak (
      .clk_i    (clk),
      .rst_ni   (rst_n),
      .clear_i  (clear),
      .permute_i(permute),
      .turn_i   (turn),
      .lane_i   (lane),
      .byte_i   (given),
      .byte_o   (taken),
      .busy_o   (busy),
      .alarm_o  (),
      .fresh_i  (fresh)
  );

  task automatic tick();
    fresh = 200'({$urandom, $urandom, $urandom, $urandom, $urandom, $urandom, $urandom});
    #1 clk = 1;
    #1 clk = 0;
    {clear, permute, turn} = 0;
  endtask

  task automatic finish_job();
    int cycles = 0;
    tick();
    while (busy) begin
      tick();
      cycles++;
    end
    $display("%0d", cycles);
  endtask

  // The two shares of each byte, on a line each.
  task automatic turn_lanes(int lanes, logic absorbs);
    logic [1:0][7:0] shown[200];
    for (int i = 0; i < 8 * lanes; i++) begin
      given[0] = absorbs ? 8'($urandom) : 0;
      given[1] = absorbs ? given[0] ^ block[i] : 0;
      {turn, lane} = {1'b1, 5'(i / 8)};
      #1 shown[i] = taken;
      tick();
    end
    for (int share = 0; share < 2 && !absorbs; share++) begin
      for (int i = 0; i < 8 * lanes; i++) $write("%h", shown[i][share]);
      $display();
    end
  endtask

  initial begin
    $readmemh("block.hex", block);
    #1 rst_n = 0;
    #1 rst_n = 1;
    clear = 1;
    finish_job();
    turn_lanes(21, 1);
    repeat (2) begin
      permute = 1;
      finish_job();
      turn_lanes(21, 0);
    end
    clear = 1;
    finish_job();
    turn_lanes(25, 0);
    $finish;
  end

endmodule
