// The least SoC: a ROM whose program stores 3 * 3 in each half of a word, by pq.mac2.
module soc;

  localparam logic [31:0] Rom[8] = '{
      32'h000305b7,  // lui     a1, 0x30
      32'h00358593,  // addi    a1, a1, 3
      32'h00000513,  // li      a0, 0
      32'h00b5e52b,  // pq.mac2 a0, a1, a1
      32'h00a02023,  // sw      a0, 0(zero)
      32'h0000006f,  // j       .
      32'h0000006f,
      32'h0000006f
  };

  logic clk = 1'b0, rst_n = 1'b1;
  logic instr_req, instr_rvalid = 1'b0, data_req;
  logic [31:0] instr_addr, instr_rdata, data_wdata;

  always #1 clk <= ~clk;

  initial begin
    #2 rst_n = 1'b0;
    #4 rst_n = 1'b1;
    #200 $fatal(1, "nothing was stored");
  end

  always_ff @(posedge clk) begin
    instr_rvalid <= instr_req;
    instr_rdata  <= Rom[instr_addr[4:2]];
    if (data_req) begin
      $display("stored %h", data_wdata);
      $finish;
    end
  end

  cv32e40p_top #(
      .XFRODO_MAC(1)
  ) u_cpu (
      .clk_i              (clk),
      .rst_ni             (rst_n),
      .pulp_clock_en_i    (1'b0),
      .scan_cg_en_i       (1'b0),
      .boot_addr_i        (32'h0),
      .mtvec_addr_i       (32'h0),
      .dm_halt_addr_i     (32'h0),
      .dm_exception_addr_i(32'h0),
      .hart_id_i          (32'h0),
      .instr_req_o        (instr_req),
      .instr_gnt_i        (1'b1),
      .instr_rvalid_i     (instr_rvalid),
      .instr_addr_o       (instr_addr),
      .instr_rdata_i      (instr_rdata),
      .data_req_o         (data_req),
      .data_gnt_i         (1'b0),
      .data_rvalid_i      (1'b0),
      .data_we_o          (),
      .data_be_o          (),
      .data_addr_o        (),
      .data_wdata_o       (data_wdata),
      .data_rdata_i       (32'h0),
      .irq_i              (32'h0),
      .irq_ack_o          (),
      .irq_id_o           (),
      .debug_req_i        (1'b0),
      .debug_havereset_o  (),
      .debug_running_o    (),
      .debug_halted_o     (),
      .fetch_enable_i     (1'b1),
      .core_sleep_o       ()
  );

endmodule
