package org.tokenway.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.FormProperty;
import org.tokenway.api.FormType;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.Task;

/** What the pages of a request need besides its forms. */
class RequestFormTest extends FormTest {
  @Test
  void aFieldGivesTheBusinessKeyWhichAWithdrawalDoesNotOpenAgain() {
    define(field("businessKey", "required='true'") + field("sum", "type='long'"), "");
    ApprovalService approvals = engine().getApprovalService();

    as(
        "ann",
        () -> {
          ProcessInstance request =
              forms().submitStartFormData(definition, Map.of("businessKey", " Laptops "));
          assertThat(request.getBusinessKey()).isEqualTo("Laptops");
          assertThat(approvals.canWithdrawRequest(request.getId())).isTrue();
          approvals.withdrawRequest(request.getId(), null);

          String back = tasks().createTaskQuery().singleResult().getId();
          assertThat(forms().getTaskFormData(back).getFormProperties())
              .extracting(FormProperty::isWritable)
              .containsExactly(false, true);
          forms().submitTaskFormData(back, Map.of("sum", "3"));
        });
    Task again = task("a");
    as(
        "bob",
        () -> assertThat(approvals.canWithdrawRequest(again.getProcessInstanceId())).isFalse());
    as("bob", () -> tasks().claim(again.getId(), "bob"));
    as(
        "ann",
        () -> assertThat(approvals.canWithdrawRequest(again.getProcessInstanceId())).isFalse());
  }

  @Test
  void theFieldsOfAllFormsAreKnownByTheirVariables() {
    define(
        field("sum", "name='Total' variable='total'"),
        field("ok", "name='Agreed' type='boolean'") + field("seen", "writable='false'"));

    Map<String, FormProperty> fields = forms().getFieldsByVariable(definition);

    assertThat(fields).containsOnlyKeys("total", "ok");
    assertThat(fields.values())
        .extracting(FormProperty::getName)
        .containsExactlyInAnyOrder("Total", "Agreed");
  }

  @Test
  void oneValueIsReadAsAFieldWould() {
    assertThat(forms().readValue(FormType.DECIMAL, " 1.234,50", Locale.GERMAN))
        .isEqualTo(new BigDecimal("1234.50"));
    assertThat(forms().readValue(FormType.DATE, " ", Locale.GERMAN)).isNull();
    assertThatThrownBy(() -> forms().readValue(FormType.DECIMAL, "1,5", Locale.ENGLISH))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("1,234.5");
    assertThatThrownBy(() -> forms().readValue(FormType.FILE, "x", Locale.ENGLISH))
        .isInstanceOf(InvalidArgumentException.class);
  }
}
