// The PC's side of device.c, on Bouncy Castle alone. Its standard input and output are the line.
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import org.bouncycastle.crypto.kems.FrodoKEMGenerator;
import org.bouncycastle.crypto.params.FrodoKEMParameters;
import org.bouncycastle.crypto.params.FrodoKEMPublicKeyParameters;
import org.bouncycastle.crypto.params.X25519PrivateKeyParameters;
import org.bouncycastle.crypto.params.X25519PublicKeyParameters;

public class Pc {
  static final int PUBLIC_KEY_BYTES = 15632;
  static final DataInputStream line = new DataInputStream(System.in);

  static void fail(String cause) {
    System.err.println("pc: " + cause);
    System.exit(1);
  }

  static byte[] receive(int count) throws IOException {
    byte[] bytes = new byte[count];
    try {
      line.readFully(bytes);
    } catch (EOFException end) {
      fail("the device has stopped");
    }
    return bytes;
  }

  public static void main(String[] arguments) throws Exception {
    var random = new SecureRandom();
    byte[] theirX = receive(32), pk = receive(PUBLIC_KEY_BYTES), xSecret = new byte[32];

    var xKey = new X25519PrivateKeyParameters(random);
    xKey.generateSecret(new X25519PublicKeyParameters(theirX), xSecret, 0);
    var key = new FrodoKEMPublicKeyParameters(FrodoKEMParameters.frodokem976shake, pk);
    var made = new FrodoKEMGenerator(random).generateEncapsulated(key);
    byte[] ourX = xKey.generatePublicKey().getEncoded(), ct = made.getEncapsulation();
    System.out.write(ourX);
    System.out.write(ct);
    System.out.flush();

    var hash = MessageDigest.getInstance("SHA3-256");
    for (byte[] part : new byte[][] {theirX, pk, ourX, ct, made.getSecret(), xSecret}) {
      hash.update(part);
    }
    byte[] sessionKey = hash.digest("frodo-v hybrid example 1".getBytes(US_ASCII));

    byte[] answer = receive(32);
    for (int i = 0; i < answer.length; i++) answer[i] ^= sessionKey[i];
    String greeting = "hello from both halves";
    if (!Arrays.equals(answer, Arrays.copyOf(greeting.getBytes(US_ASCII), 32))) {
      fail("the keys differ");
    }
    System.err.println("the device says: " + greeting);
    line.transferTo(System.err);
  }
}
