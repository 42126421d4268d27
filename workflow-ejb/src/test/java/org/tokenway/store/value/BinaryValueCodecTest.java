package org.tokenway.store.value;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.UnreadableVariableException;

/** What the engine's API cannot show of the format: its bytes, and what damaged ones do. */
class BinaryValueCodecTest {
  private final BinaryValueCodec codec = new BinaryValueCodec(Set.of(), 1 << 20);

  @Test
  void everyValueComesBackEqualWithItsTypesAndOrder() {
    var values = new RandomValues(1);
    for (int i = 0; i < 20_000; i++) {
      Object value = values.value(3);

      Object copy = codec.decode("v", codec.encode("v", value));

      assertThat(copy).isEqualTo(value);
      assertThat(typesAndOrder(copy)).isEqualTo(typesAndOrder(value));
    }
  }

  @Test
  void anAmbiguousLocalTimeKeepsItsOffset() {
    var first = LocalDateTime.parse("2026-10-25T02:30").atZone(ZoneId.of("Europe/Berlin"));
    var both = List.of(first, first.withLaterOffsetAtOverlap());

    assertThat(codec.decode("v", codec.encode("v", both))).isEqualTo(both);
  }

  @Test
  void theFormatThatDatabasesHoldDoesNotChange() {
    var value =
        Arrays.asList(
            null,
            "é",
            "\uD800",
            true,
            -1,
            300L,
            1.0,
            new BigDecimal("1.50"),
            Map.of('a', Set.of()));

    assertThat(HexFormat.of().formatHex(codec.encode("v", value)))
        .isEqualTo(
            "0109 00 0804c3a9 0805d800 0901 0e01 0fd804 113ff0000000000000 1302009604 03010bc2010200"
                .replace(" ", ""));
  }

  @Test
  void bytesThatAreCutShortOrRunOnAreUnreadable() {
    var values = new RandomValues(2);
    for (int i = 0; i < 500; i++) {
      byte[] whole = codec.encode("v", values.value(2));
      for (int length : new int[] {0, whole.length / 2, whole.length - 1, whole.length + 1}) {
        assertUnreadable(Arrays.copyOf(whole, length));
      }
    }
  }

  @Test
  void aChangedByteGivesAValueOrIsUnreadable() {
    var values = new RandomValues(3);
    var random = new Random(3);
    var failures = new ArrayList<RuntimeException>();
    for (int i = 0; i < 5_000; i++) {
      byte[] bytes = codec.encode("v", values.value(2));
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      try {
        codec.decode("v", bytes);
      } catch (RuntimeException e) {
        failures.add(e);
      }
    }
    assertThat(failures).isNotEmpty().hasOnlyElementsOfType(UnreadableVariableException.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 8, 10, 18})
  void aHugeCountAllocatesNothing(int tag) {
    for (long count : new long[] {Integer.MAX_VALUE, Long.MAX_VALUE, -1}) {
      var out = new ByteWriter();
      out.writeByte(tag);
      out.writeVarLong(count);
      assertUnreadable(out.toByteArray());
    }
  }

  @Test
  void endlessNestingIsUnreadable() {
    byte[] listsOfOneList = new byte[100_000];
    Arrays.fill(listsOfOneList, (byte) 1);

    assertThatThrownBy(() -> codec.decode("v", listsOfOneList))
        .isInstanceOf(UnreadableVariableException.class)
        .hasMessageContaining("too deep");
  }

  @Test
  void javaSerializationIsNotRead() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(bytes)) {
      out.writeObject("text");
    }
    assertUnreadable(bytes.toByteArray());
  }

  @Test
  void aStoredNameOfAnUnregisteredClassIsNotUsed() {
    var out = new ByteWriter();
    out.writeByte(4);
    out.writeString(ArrayList.class.getName());
    out.writeString("[]");

    assertThatThrownBy(() -> codec.decode("v", out.toByteArray()))
        .isInstanceOf(UnreadableVariableException.class)
        .hasMessageContainingAll("java.util.ArrayList", "addVariableClass");
  }

  @Test
  void packedFieldsAreReadInTheOrderWritten() {
    var out = new ByteWriter();
    out.writeByte(200);
    out.writeNullableString(null);
    out.writeNullableString("");
    out.writeVarLong(-1);
    out.writeVarLong(Integer.MAX_VALUE);
    out.writeSignedVarLong(Long.MIN_VALUE);
    out.writeBytes(new byte[] {1, 2});

    var in = new ByteReader(out.toByteArray());
    assertThat(in.readByte()).isEqualTo(200);
    assertThat(in.readNullableString()).isNull();
    assertThat(in.readNullableString()).isEmpty();
    assertThat(in.readVarLong()).isEqualTo(-1);
    assertThat(in.readVarInt()).isEqualTo(Integer.MAX_VALUE);
    assertThat(in.readSignedVarLong()).isEqualTo(Long.MIN_VALUE);
    assertThat(in.hasMore()).isTrue();
    assertThat(in.readBytes()).containsExactly(1, 2);
    assertThat(in.hasMore()).isFalse();
  }

  private void assertUnreadable(byte[] bytes) {
    assertThatThrownBy(() -> codec.decode("v", bytes))
        .isInstanceOf(UnreadableVariableException.class)
        .hasMessageContaining("'v'");
  }

  private static String typesAndOrder(Object value) {
    if (value instanceof Map<?, ?> map) {
      return typesAndOrder(map.keySet()) + typesAndOrder(map.values());
    } else if (value instanceof Collection<?> elements) {
      return elements.stream()
          .map(BinaryValueCodecTest::typesAndOrder)
          .collect(joining(",", "[", "]"));
    }
    return value == null ? "null" : value.getClass().getName() + " " + value;
  }
}
