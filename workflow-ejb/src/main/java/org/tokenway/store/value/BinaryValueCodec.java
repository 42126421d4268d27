package org.tokenway.store.value;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.UnreadableVariableException;
import org.tokenway.kernel.port.ValueCodec;

/**
 * Stores a value as a tag and its content. Stored bytes can name only a {@link Scalar}, a
 * collection or a registered class, so reading them never loads a class.
 */
public final class BinaryValueCodec implements ValueCodec {
  private static final int NULL = 0;
  private static final int LIST = 1;
  private static final int SET = 2;
  private static final int MAP = 3;
  private static final int REGISTERED = 4;

  private static final int MAX_DEPTH = 100;

  /** Sums and digits take more than linear time, and 1E+999999999 is only a few bytes long. */
  private static final int MAX_NUMBER_DIGITS = 30_000;

  private static final int MAX_NUMBER_BITS = MAX_NUMBER_DIGITS * 10 / 3;

  private final VariableClasses classes;
  private final int maxVariableBytes;
  private final long maxEncodedBytes;

  public BinaryValueCodec(Set<Class<?>> variableClasses, int maxVariableBytes) {
    this.classes = new VariableClasses(variableClasses);
    this.maxVariableBytes = maxVariableBytes;
    // The tag and the length are free, so that content of exactly the limit fits.
    var framing = new ByteWriter();
    framing.writeByte(NULL);
    framing.writeVarLong(2L * maxVariableBytes);
    this.maxEncodedBytes = (long) maxVariableBytes + framing.size();
  }

  @Override
  public byte[] encode(String variableName, @Nullable Object value) {
    var encoder = new Encoder(variableName);
    encoder.write(value, 0);
    return encoder.out.toByteArray();
  }

  @Override
  public @Nullable Object decode(String variableName, byte[] encoded) {
    try {
      var in = new ByteReader(encoded);
      Object value = read(in, 0);
      if (in.hasMore()) {
        throw in.malformed("bytes follow the value");
      }
      return value;
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      throw new UnreadableVariableException(
          "Variable '%s' cannot be read. %s".formatted(variableName, describe(e)), e);
    }
  }

  @Override
  public boolean isImmutable(@Nullable Object value) {
    return value == null
        || value instanceof Enum
        || (Scalar.of(value) != null && !(value instanceof Date || value instanceof byte[]));
  }

  private @Nullable Object read(ByteReader in, int depth) {
    if (depth > MAX_DEPTH) {
      throw in.malformed("the nesting is too deep");
    }
    int tag = in.readByte();
    return switch (tag) {
      case NULL -> null;
      case LIST -> readElements(in, depth, new ArrayList<>());
      case SET -> readElements(in, depth, new LinkedHashSet<>());
      case MAP -> readEntries(in, depth);
      case REGISTERED -> classes.fromText(in.readString(), in.readString());
      default -> {
        Scalar<?> scalar = Scalar.tagged(tag);
        if (scalar == null) {
          throw in.malformed("no type has the tag " + tag);
        }
        yield scalar.reader().apply(in);
      }
    };
  }

  // Collections grow as they are read: a damaged count must not decide how much is allocated.
  private Object readElements(ByteReader in, int depth, Collection<@Nullable Object> elements) {
    for (int left = in.readVarInt(); left != 0; left--) {
      elements.add(read(in, depth + 1));
    }
    return elements;
  }

  private Object readEntries(ByteReader in, int depth) {
    var map = new LinkedHashMap<@Nullable Object, @Nullable Object>();
    for (int left = in.readVarInt(); left != 0; left--) {
      map.put(read(in, depth + 1), read(in, depth + 1));
    }
    return map;
  }

  private static String describe(Throwable failure) {
    return requireNonNullElse(failure.getMessage(), failure.toString());
  }

  /** Writes one variable. */
  private final class Encoder {
    private final ByteWriter out = new ByteWriter();
    private final String name;

    Encoder(String name) {
      this.name = name;
    }

    void write(@Nullable Object value, int depth) {
      if (depth > MAX_DEPTH) {
        throw refused("contains itself, or is nested more than " + MAX_DEPTH + " deep", null);
      }
      Scalar<?> scalar = value == null ? null : Scalar.of(value);
      if (value == null) {
        out.writeByte(NULL);
      } else if (scalar != null) {
        refuseIfHuge(value);
        scalar.write(out, value);
      } else if (classes.contains(VariableClasses.classOf(value))) {
        writeRegistered(value);
      } else if (value instanceof List<?> list) {
        writeElements(LIST, list, depth);
      } else if (value instanceof Set<?> set) {
        writeElements(SET, set, depth);
      } else if (value instanceof Map<?, ?> map) {
        writeEntries(map, depth);
      } else {
        throw unsupported(value);
      }
      if (out.size() > maxEncodedBytes) {
        throw tooLarge();
      }
    }

    private void refuseIfHuge(Object value) {
      if ((value instanceof String text && text.length() > maxVariableBytes)
          || (value instanceof byte[] bytes && bytes.length > maxVariableBytes)) {
        throw tooLarge();
      }
      Object digits = value instanceof BigDecimal decimal ? decimal.unscaledValue() : value;
      long scale = value instanceof BigDecimal decimal ? decimal.scale() : 0;
      if (digits instanceof BigInteger number
          && (number.bitLength() > MAX_NUMBER_BITS || Math.abs(scale) > MAX_NUMBER_DIGITS)) {
        throw refused("holds a number of more than " + MAX_NUMBER_DIGITS + " digits", null);
      }
    }

    private void writeElements(int tag, Collection<?> elements, int depth) {
      int left = writeHeader(tag, elements.size());
      for (Object element : elements) {
        write(element, depth + 1);
        left--;
      }
      requireNoneLeft(left);
    }

    private void writeEntries(Map<?, ?> map, int depth) {
      int left = writeHeader(MAP, map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        write(entry.getKey(), depth + 1);
        write(entry.getValue(), depth + 1);
        left--;
      }
      requireNoneLeft(left);
    }

    private int writeHeader(int tag, int size) {
      out.writeByte(tag);
      out.writeVarLong(size);
      return size;
    }

    /** A concurrent collection can yield more or fewer elements than it counted. */
    private void requireNoneLeft(int left) {
      if (left != 0) {
        throw refused("changed while it was being stored", null);
      }
    }

    private void writeRegistered(Object value) {
      String className = VariableClasses.classOf(value).getName();
      String text;
      try {
        text = classes.toText(value, maxVariableBytes);
      } catch (RuntimeException | StackOverflowError e) {
        throw refused(
            "holds a %s, which JSON-B cannot write and read back. %s"
                .formatted(className, describe(e)),
            e);
      }
      if (text == null) {
        throw tooLarge();
      }
      out.writeByte(REGISTERED);
      out.writeString(className);
      out.writeString(text);
    }

    private InvalidArgumentException unsupported(Object value) {
      Class<?> type = VariableClasses.classOf(value);
      String remedy =
          type.isArray() || value instanceof Collection
              ? "Copy it into a List"
              : "Register the class with " + VariableClasses.HOW_TO_REGISTER;
      return refused("cannot hold a " + type.getTypeName() + ". " + remedy, null);
    }

    private InvalidArgumentException refused(String problem, @Nullable Throwable cause) {
      return new InvalidArgumentException("Variable '" + name + "' " + problem, cause);
    }

    private LimitExceededException tooLarge() {
      return new LimitExceededException(
          "Variable '%s' is larger than %s bytes, the limit set by maxVariableBytes"
              .formatted(name, maxVariableBytes));
    }
  }
}
