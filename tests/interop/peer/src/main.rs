//! The other end of a key exchange, by the frodo-kem crate: `peer OP SCHEME`.
//! It reads and writes the files pk, sk, ct and ss in the current folder.

use frodo_kem::Algorithm;
use getrandom::{SysRng, rand_core::UnwrapErr};
use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().collect();
    let scheme: Algorithm = arguments[2].parse()?;
    let mut random = UnwrapErr(SysRng);
    match arguments[1].as_str() {
        "keygen" => {
            let (pk, sk) = scheme.generate_keypair(&mut random);
            fs::write("pk", pk.value())?;
            fs::write("sk", sk.value())?;
        }
        "encaps" => {
            let pk = scheme.encryption_key_from_bytes(fs::read("pk")?)?;
            let (ct, ss) = pk.encapsulate_with_rng(&mut random)?;
            fs::write("ct", ct.value())?;
            fs::write("ss", ss.value())?;
        }
        _ => {
            let sk = scheme.decryption_key_from_bytes(fs::read("sk")?)?;
            let ct = scheme.ciphertext_from_bytes(&fs::read("ct")?)?;
            fs::write("ss", scheme.decapsulate(&sk, &ct)?.0.value())?;
        }
    }
    Ok(())
}
