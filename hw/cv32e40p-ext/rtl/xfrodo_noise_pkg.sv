// FrodoKEM's noise: a sample's size is the number of thresholds that 15 uniform bits exceed.
package xfrodo_noise_pkg;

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

endpackage
