DROP TABLE sequels;
