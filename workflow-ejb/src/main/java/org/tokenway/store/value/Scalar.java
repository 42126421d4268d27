package org.tokenway.store.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The stored form of one of the JDK's single values. Databases hold these tags and layouts: add new
 * ones, and never change one. Tags below 8 are {@link BinaryValueCodec}'s.
 */
record Scalar<T>(
    int tag, Class<T> type, BiConsumer<ByteWriter, T> writer, Function<ByteReader, T> reader) {

  private static final List<Scalar<?>> ALL =
      List.of(
          new Scalar<>(8, String.class, ByteWriter::writeString, ByteReader::readString),
          new Scalar<>(9, Boolean.class, ByteWriter::writeBoolean, ByteReader::readBoolean),
          new Scalar<>(10, byte[].class, ByteWriter::writeBytes, ByteReader::readBytes),
          asLong(11, Character.class, c -> c, n -> (char) n),
          asLong(12, Byte.class, n -> n, n -> (byte) n),
          asLong(13, Short.class, n -> n, n -> (short) n),
          asLong(14, Integer.class, n -> n, Math::toIntExact),
          asLong(15, Long.class, n -> n, n -> n),
          asLong(16, Float.class, Float::floatToRawIntBits, n -> Float.intBitsToFloat((int) n)),
          new Scalar<>(
              17,
              Double.class,
              (out, n) -> out.writeFixedLong(Double.doubleToRawLongBits(n)),
              in -> Double.longBitsToDouble(in.readFixedLong())),
          new Scalar<>(
              18,
              BigInteger.class,
              (out, n) -> out.writeBytes(n.toByteArray()),
              in -> new BigInteger(in.readBytes())),
          new Scalar<>(
              19,
              BigDecimal.class,
              (out, n) -> {
                out.writeBytes(n.unscaledValue().toByteArray());
                out.writeSignedVarLong(n.scale());
              },
              in -> new BigDecimal(new BigInteger(in.readBytes()), in.readSignedVarInt())),
          new Scalar<>(
              20,
              UUID.class,
              (out, id) -> {
                out.writeFixedLong(id.getMostSignificantBits());
                out.writeFixedLong(id.getLeastSignificantBits());
              },
              in -> new UUID(in.readFixedLong(), in.readFixedLong())),
          new Scalar<>(21, Instant.class, Scalar::writeInstant, Scalar::readInstant),
          asLong(22, LocalDate.class, LocalDate::toEpochDay, LocalDate::ofEpochDay),
          asLong(23, LocalTime.class, LocalTime::toNanoOfDay, LocalTime::ofNanoOfDay),
          new Scalar<>(
              24,
              LocalDateTime.class,
              (out, time) -> writeInstant(out, time.toInstant(ZoneOffset.UTC)),
              in -> LocalDateTime.ofInstant(readInstant(in), ZoneOffset.UTC)),
          asText(25, OffsetDateTime.class, OffsetDateTime::parse),
          new Scalar<>(
              26,
              ZonedDateTime.class,
              (out, time) -> {
                writeInstant(out, time.toInstant());
                out.writeString(time.getZone().getId());
              },
              in -> readInstant(in).atZone(ZoneId.of(in.readString()))),
          asText(27, OffsetTime.class, OffsetTime::parse),
          new Scalar<>(
              28,
              Duration.class,
              (out, duration) -> {
                out.writeSignedVarLong(duration.toSeconds());
                out.writeVarLong(duration.toNanosPart());
              },
              in -> Duration.ofSeconds(in.readSignedVarLong(), in.readVarInt())),
          asText(29, Period.class, Period::parse),
          asLong(30, Year.class, Year::getValue, n -> Year.of(Math.toIntExact(n))),
          asLong(
              31,
              YearMonth.class,
              month -> month.atDay(1).toEpochDay(),
              n -> YearMonth.from(LocalDate.ofEpochDay(n))),
          asText(32, MonthDay.class, MonthDay::parse),
          asLong(33, Month.class, Month::getValue, n -> Month.of(Math.toIntExact(n))),
          asLong(34, DayOfWeek.class, DayOfWeek::getValue, n -> DayOfWeek.of(Math.toIntExact(n))),
          asText(35, ZoneId.class, ZoneId::of),
          asLong(36, Date.class, Date::getTime, Date::new),
          asLong(37, java.sql.Date.class, Date::getTime, java.sql.Date::new),
          asLong(38, Time.class, Date::getTime, Time::new),
          new Scalar<>(
              39,
              Timestamp.class,
              (out, time) -> writeInstant(out, time.toInstant()),
              in -> Timestamp.from(readInstant(in))));

  private static final Map<Class<?>, Scalar<?>> BY_TYPE =
      ALL.stream().collect(Collectors.toUnmodifiableMap(Scalar::type, scalar -> scalar));
  private static final Map<Integer, Scalar<?>> BY_TAG =
      ALL.stream().collect(Collectors.toUnmodifiableMap(Scalar::tag, scalar -> scalar));

  /** Finds the form of a value. An unknown subclass has none: it would lose its type. */
  static @Nullable Scalar<?> of(Object value) {
    return BY_TYPE.get(value instanceof ZoneId ? ZoneId.class : value.getClass());
  }

  static @Nullable Scalar<?> tagged(int tag) {
    return BY_TAG.get(tag);
  }

  void write(ByteWriter out, Object value) {
    out.writeByte(tag);
    writer.accept(out, type.cast(value));
  }

  private static <T> Scalar<T> asLong(
      int tag, Class<T> type, ToLongFunction<T> toLong, LongFunction<T> fromLong) {
    return new Scalar<>(
        tag,
        type,
        (out, value) -> out.writeSignedVarLong(toLong.applyAsLong(value)),
        in -> fromLong.apply(in.readSignedVarLong()));
  }

  private static <T> Scalar<T> asText(int tag, Class<T> type, Function<String, T> parser) {
    return new Scalar<>(
        tag,
        type,
        (out, value) -> out.writeString(value.toString()),
        in -> parser.apply(in.readString()));
  }

  private static void writeInstant(ByteWriter out, Instant instant) {
    out.writeSignedVarLong(instant.getEpochSecond());
    out.writeVarLong(instant.getNano());
  }

  private static Instant readInstant(ByteReader in) {
    return Instant.ofEpochSecond(in.readSignedVarLong(), in.readVarInt());
  }
}
