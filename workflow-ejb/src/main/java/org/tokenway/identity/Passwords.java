package org.tokenway.identity;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Base64;
import java.util.Optional;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.IdentityService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.Texts;

/** Hashes passwords with PBKDF2. A hash names its own cost, so that the cost can rise later. */
final class Passwords {
  private static final String ALGORITHM = "PBKDF2WithHmacSHA256";
  private static final int ITERATIONS = 600_000;
  private static final int MIN_LENGTH = IdentityService.MIN_PASSWORD_LENGTH;
  private static final int MAX_LENGTH = 1024;

  /**
   * Stands in for an unknown user's hash, so that the time taken tells nothing. Nothing matches it.
   */
  private static final String NOBODYS =
      String.join(":", ALGORITHM, Integer.toString(ITERATIONS), "AAAA", "AAAA");

  private final SecureRandom random = new SecureRandom();

  String hash(@Nullable String password) {
    String given = Texts.required("The password", password);
    if (given.length() < MIN_LENGTH || given.length() > MAX_LENGTH) {
      throw new InvalidArgumentException(
          "A password must have from " + MIN_LENGTH + " to " + MAX_LENGTH + " characters");
    }
    var salt = new byte[16];
    random.nextBytes(salt);
    Base64.Encoder base64 = Base64.getEncoder();
    return String.join(
        ":",
        ALGORITHM,
        Integer.toString(ITERATIONS),
        base64.encodeToString(salt),
        base64.encodeToString(derive(given, ALGORITHM, ITERATIONS, salt)));
  }

  boolean matches(String password, Optional<String> hash) {
    String[] parts = hash.orElse(NOBODYS).split(":", -1);
    Base64.Decoder base64 = Base64.getDecoder();
    return password.length() <= MAX_LENGTH
        && MessageDigest.isEqual(
            base64.decode(parts[3]),
            derive(password, parts[0], Integer.parseInt(parts[1]), base64.decode(parts[2])));
  }

  private static byte[] derive(String password, String algorithm, int iterations, byte[] salt) {
    // Keyboards differ in how they encode the same accented letter.
    char[] typed = Normalizer.normalize(password, Normalizer.Form.NFKC).toCharArray();
    try {
      return SecretKeyFactory.getInstance(algorithm)
          .generateSecret(new PBEKeySpec(typed, salt, iterations, 256))
          .getEncoded();
    } catch (GeneralSecurityException failure) {
      throw new ProcessEngineException(
          "This Java runtime cannot hash passwords with " + algorithm, failure);
    }
  }
}
