"""Turn folders of mango leaf photos into disease figures that a grower can act on."""
