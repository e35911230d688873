seat-number = seat { $number }
seat-opening = Seat { $number }
side-names = “{ $names }”
