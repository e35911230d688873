/// Knows only `yyyy-MM-dd`, the one pattern that the generated client asks for.
class DateFormat {
  DateFormat(String pattern) : assert(pattern == 'yyyy-MM-dd');

  String format(DateTime day) => day.toIso8601String().split('T').first;
}
