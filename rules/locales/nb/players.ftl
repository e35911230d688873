seat-number = plass { $number }
seat-opening = Plass { $number }
side-names = «{ $names }»
