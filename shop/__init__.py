"""The ground floor: what every other app needs of the shop and its installation."""
