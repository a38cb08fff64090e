// One operation of Bouncy Castle's FrodoKEM, on the files pk, sk, ct and ss. Keys are PEM.
// After a first argument `certify`, keygen writes pk as a certificate.
import java.io.*;
import java.math.BigInteger;
import java.nio.file.*;
import java.security.SecureRandom;
import java.util.*;
import org.bouncycastle.asn1.*;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.*;
import org.bouncycastle.crypto.generators.FrodoKEMKeyPairGenerator;
import org.bouncycastle.crypto.kems.*;
import org.bouncycastle.crypto.params.*;
import org.bouncycastle.crypto.signers.Ed25519Signer;
import org.bouncycastle.crypto.util.*;
import org.bouncycastle.util.io.pem.*;

public class Peer {
  static byte[] readPem(String name) throws IOException {
    try (var reader = new PemReader(new FileReader(name))) {
      return reader.readPemObject().getContent();
    }
  }

  static void writePem(String name, String label, byte[] der) throws IOException {
    try (var writer = new PemWriter(new FileWriter(name))) {
      writer.writeObject(new PemObject(label, der));
    }
  }

  static byte[] certificateFor(SubjectPublicKeyInfo key) throws IOException {
    var ed25519 = new AlgorithmIdentifier(new ASN1ObjectIdentifier("1.3.101.112"));
    var generator = new V3TBSCertificateGenerator();
    generator.setSerialNumber(new ASN1Integer(BigInteger.ONE.shiftLeft(100)));
    generator.setSignature(ed25519);
    generator.setIssuer(new X500Name("CN=issuer.example"));
    generator.setSubject(new X500Name("CN=server.example"));
    generator.setStartDate(new Time(new Date()));
    generator.setEndDate(new Time(new Date(System.currentTimeMillis() + 86400000)));
    generator.setSubjectPublicKeyInfo(key);
    var usage = new KeyUsage(KeyUsage.keyEncipherment).getEncoded();
    generator.setExtensions(new Extensions(new Extension(Extension.keyUsage, true, usage)));
    var body = generator.generateTBSCertificate();
    var signer = new Ed25519Signer();
    signer.init(true, new Ed25519PrivateKeyParameters(new SecureRandom()));
    signer.update(body.getEncoded(), 0, body.getEncoded().length);
    var signature = new DERBitString(signer.generateSignature());
    return new DERSequence(new ASN1Encodable[] {body, ed25519, signature}).getEncoded();
  }

  public static void main(String[] arguments) throws Exception {
    boolean certifies = arguments[0].equals("certify");
    if (certifies) arguments = Arrays.copyOfRange(arguments, 1, arguments.length);
    var random = new SecureRandom();
    if (arguments[0].equals("keygen")) {
      var scheme = (FrodoKEMParameters) FrodoKEMParameters.class.getField(arguments[1]).get(null);
      var generator = new FrodoKEMKeyPairGenerator();
      generator.init(new FrodoKEMKeyGenerationParameters(random, scheme));
      var pair = generator.generateKeyPair();
      var pk = SubjectPublicKeyInfoFactory.createSubjectPublicKeyInfo(pair.getPublic());
      var sk = PrivateKeyInfoFactory.createPrivateKeyInfo(pair.getPrivate());
      if (certifies) writePem("pk", "CERTIFICATE", certificateFor(pk));
      else writePem("pk", "PUBLIC KEY", pk.getEncoded());
      writePem("sk", "PRIVATE KEY", sk.getEncoded());
    } else if (arguments[0].equals("encaps")) {
      var pk = PublicKeyFactory.createKey(readPem("pk"));
      var made = new FrodoKEMGenerator(random).generateEncapsulated(pk);
      Files.write(Path.of("ct"), made.getEncapsulation());
      Files.write(Path.of("ss"), made.getSecret());
    } else {
      var sk = (FrodoKEMPrivateKeyParameters) PrivateKeyFactory.createKey(readPem("sk"));
      byte[] ct = Files.readAllBytes(Path.of("ct"));
      Files.write(Path.of("ss"), new FrodoKEMExtractor(sk).extractSecret(ct));
    }
  }
}
