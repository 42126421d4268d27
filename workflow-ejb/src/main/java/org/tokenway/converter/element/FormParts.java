package org.tokenway.converter.element;

import static java.util.Objects.requireNonNull;
import static org.tokenway.converter.binding.Parts.attribute;
import static org.tokenway.converter.binding.Parts.children;
import static org.tokenway.converter.binding.Parts.extension;
import static org.tokenway.converter.binding.Parts.flag;
import static org.tokenway.converter.binding.Parts.group;
import static org.tokenway.converter.binding.Parts.vendorAttribute;
import static org.tokenway.converter.binding.Parts.within;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.converter.binding.Name;
import org.tokenway.converter.binding.Part;
import org.tokenway.converter.binding.XmlElement;
import org.tokenway.model.Form;
import org.tokenway.model.FormField;
import org.tokenway.model.FormField.Access;
import org.tokenway.model.FormField.Constraint;
import org.tokenway.model.FormField.Option;

/** Forms, written as {@code formProperty} or as {@code formData}. */
final class FormParts {
  private static final Part<String> KEY = vendorAttribute("formKey");
  private static final Part<List<FormField>> PROPERTIES =
      extension(children(Name.vendor("formProperty"), field("name", "default")));
  private static final Part<List<FormField>> FORM_DATA =
      extension(
          within(
              Name.vendor("formData"),
              children(Name.vendor("formField"), field("label", "defaultValue"))));
  private static final Part<List<FormField>> FIELDS =
      Part.of("the form fields", FormParts::readFields, FormParts::writeFields);

  static final Part<Form> FORM =
      group(xml -> new Form(xml.optional(KEY, Form::key), xml.get(FIELDS, Form::fields)));

  private FormParts() {}

  private static List<FormField> readFields(XmlElement xml) {
    List<FormField> fields = new ArrayList<>(requireNonNull(PROPERTIES.read(xml)));
    fields.addAll(requireNonNull(FORM_DATA.read(xml)));
    return fields;
  }

  private static void writeFields(XmlElement xml, @Nullable List<FormField> fields) {
    boolean asProperties = requireNonNull(FORM_DATA.read(xml)).isEmpty();
    PROPERTIES.write(xml, asProperties ? fields : List.of());
    FORM_DATA.write(xml, asProperties ? List.of() : fields);
  }

  private static Part<FormField> field(String labelAttribute, String defaultAttribute) {
    Part<String> id = attribute("id").orElse("");
    Part<String> label = attribute(labelAttribute);
    Part<String> type = attribute("type");
    Part<String> variable = attribute("variable");
    Part<String> expression = attribute("expression");
    Part<String> defaultValue = attribute(defaultAttribute);
    Part<String> datePattern = attribute("datePattern");
    Part<Access> access = access();
    Part<List<Option>> options = options();
    Part<List<Constraint>> constraints = constraints();
    return group(
        xml ->
            new FormField(
                xml.get(id, FormField::id),
                xml.optional(label, FormField::label),
                xml.optional(type, FormField::type),
                xml.optional(variable, FormField::variable),
                xml.optional(expression, FormField::expression),
                xml.optional(defaultValue, FormField::defaultValue),
                xml.optional(datePattern, FormField::datePattern),
                xml.get(access, FormField::access),
                xml.get(options, FormField::options),
                xml.get(constraints, FormField::constraints)));
  }

  private static Part<Access> access() {
    Part<Boolean> readable = flag(attribute("readable"), true);
    Part<Boolean> writable = flag(attribute("writable", "writeable"), true);
    Part<Boolean> required = flag(attribute("required"), false);
    return group(
        xml ->
            new Access(
                xml.get(readable, Access::readable),
                xml.get(writable, Access::writable),
                xml.get(required, Access::required)));
  }

  private static Part<List<Option>> options() {
    Part<String> id = attribute("id").orElse("");
    Part<String> label = attribute("name");
    return children(
        Name.vendor("value"),
        group(xml -> new Option(xml.get(id, Option::id), xml.optional(label, Option::label))));
  }

  private static Part<List<Constraint>> constraints() {
    Part<String> name = attribute("name").orElse("");
    Part<String> config = attribute("config");
    Part<Constraint> constraint =
        group(
            xml ->
                new Constraint(
                    xml.get(name, Constraint::name), xml.optional(config, Constraint::config)));
    return within(Name.vendor("validation"), children(Name.vendor("constraint"), constraint));
  }
}
