seat-number = plaats { $number }
seat-opening = Plaats { $number }
side-names = ‘{ $names }’
