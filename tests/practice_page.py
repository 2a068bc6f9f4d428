"""Using the practice page as a student does."""


class Student:
    def __init__(self, page, file):
        self.page, self.file = page, file
        self.report = page.frame_locator("#report iframe")

    @property
    def code(self):
        return self.page.evaluate("editor.getValue()")

    def write(self, code, language=None):
        if language:
            self.page.get_by_label("Language").select_option(label=language)
        self.page.evaluate("code => editor.setValue(code, -1)", code)

    def press(self, button):
        """Gives the result, as `check --json` has it."""
        self.page.get_by_role("button", name=button, exact=True).click()
        return self.result()

    def submit(self, code, language=None):
        self.write(code, language)
        return self.press("Submit")

    def result(self):
        self.page.wait_for_function("() => !engine.job")
        assert "broke" not in self.page.inner_text("#status")
        return self.page.evaluate("window.lastResults?.submissions[0]")

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
